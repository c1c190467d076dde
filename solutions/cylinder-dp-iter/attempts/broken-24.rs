use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let stages = grid.cols();
    let nodes = grid.rows();
    let mut score = vec![vec![0; nodes]; stages];
    let mut pointer = vec![vec![0; nodes]; stages];

    // initialisation
    for s in 1..nodes {
        score[0][s] = grid.weight(s, 0);
    }
    // like the multistage graph from the lecture
    for t in 1..stages {
        for s in 0..nodes {
            let mut arg = s;
            for p in 0..nodes {
                if score[t - 1][p] < score[t - 1][arg] {
                    arg = p;
                }
            }
            score[t][s] = score[t - 1][arg] + grid.weight(s, t);
            pointer[t][s] = arg;
        }
    }
    // termination
    let mut z = vec![0; stages];
    let mut cost = i64::MAX;
    for (s, &v) in score[stages - 1].iter().enumerate() {
        if v < cost {
            cost = v;
            z[stages - 1] = s;
        }
    }
    for t in (1..stages).rev() {
        z[t - 1] = pointer[t][z[t]];
    }
    Route { cost, rows: z }
}
