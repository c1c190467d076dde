use puzzles::punch::Town;
use std::collections::VecDeque;

const WALK: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

// drew these on paper
const PUNCH: [(i32, i32); 20] = [
    (-2, -1), (-2, 0), (-2, 1),
    (-1, -2), (-1, -1), (-1, 0), (-1, 1), (-1, 2),
    (0, -2), (0, -1), (0, 1), (0, 2),
    (1, -2), (1, -1), (1, 0), (1, 1), (1, 2),
    (2, -1), (2, 0), (2, -1),
];

pub fn min_punches(town: &Town) -> usize {
    let rows = town.rows();
    let cols = town.cols();
    let mut fewest: Vec<Vec<Option<usize>>> = vec![vec![None; cols]; rows];
    let mut dq = VecDeque::new();
    let mut popped = 0;
    fewest[0][0] = Some(0);
    dq.push_back((0usize, 0usize));

    while let Some((i, j)) = dq.pop_front() {
        popped += 1;
        let base = fewest[i][j].unwrap();
        for (extra, moves) in [(0, &WALK[..]), (1, &PUNCH[..])] {
            for m in moves {
                let ni = (i as i32 + m.0) as usize;
                let nj = (j as i32 + m.1) as usize;
                if ni >= rows || nj >= cols {
                    continue;
                }
                if extra == 0 && town.is_blocked(ni, nj) {
                    continue;
                }
                let better = match fewest[ni][nj] {
                    None => true,
                    Some(old) => base + extra < old,
                };
                if better {
                    fewest[ni][nj] = Some(base + extra);
                    if extra == 0 {
                        dq.push_front((ni, nj));
                    } else {
                        dq.push_back((ni, nj));
                    }
                }
            }
        }
    }
    eprintln!("popped {popped}");
    fewest[rows - 1][cols - 1].unwrap()
}
