use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let n = grid.rows();
    let m = grid.cols();
    let mut reach: Vec<Vec<i64>> = vec![vec![-1; n]; m];
    let mut father = vec![vec![0; n]; m];

    for i in 0..n {
        reach[0][i] = grid.weight(i, 0);
    }

    /* every cell updates the 3 cells on its right */
    for j in 0..m - 1 {
        for i in 0..n {
            let targets = [(i + n - 1) % n, i, (i + 1) % n];
            for &t in targets.iter() {
                let offer = reach[j][i] + grid.weight(t, j + 1);
                if reach[j + 1][t] == -1 || offer < reach[j + 1][t] {
                    reach[j + 1][t] = offer;
                }
                father[j + 1][t] = i;
            }
        }
    }

    let finish = &reach[n - 1];
    let mut k = 0;
    for i in 0..n {
        if finish[i] < finish[k] {
            k = i;
        }
    }
    let cost = finish[k];
    let mut rows = vec![0; m];
    let mut j = m;
    while j > 0 {
        j -= 1;
        rows[j] = k;
        k = father[j][k];
    }
    Route { cost, rows }
}
