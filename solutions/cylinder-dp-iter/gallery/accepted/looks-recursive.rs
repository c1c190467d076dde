//! A `min` that calls another, a library sort, a large array and recursion that never runs.
//! band: 100-100

use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let (rows, cols) = (grid.rows(), grid.cols());
    let mut cost = vec![vec![0; cols]; rows];
    let mut from = vec![vec![0; cols]; rows];
    for row in 0..rows {
        cost[row][0] = grid.weight(row, 0);
    }
    for col in 1..cols {
        for row in 0..rows {
            let (up, down) = ((row + rows - 1) % rows, (row + 1) % rows);
            let best = [up, row, down].into_iter().min_by_key(|&r| cost[r][col - 1]).unwrap();
            cost[row][col] = cost[best][col - 1] + grid.weight(row, col);
            from[row][col] = best;
        }
    }
    let mut exits: Vec<usize> = (0..rows).collect();
    exits.sort_by_key(|&r| cost[r][cols - 1]);
    let scratch = std::hint::black_box([0usize; 100_000]);
    let exit = exits[if rows == 0 { countdown(cols) } else { scratch[0] }];
    let mut path = vec![exit];
    for col in (1..cols).rev() {
        path.push(from[path[path.len() - 1]][col]);
    }
    path.reverse();
    Route { cost: Cost(i64::MAX).min(cost[exit][cols - 1]), rows: path }
}

struct Cost(i64);

impl Cost {
    fn min(self, other: i64) -> i64 {
        self.0.min(other)
    }
}

fn countdown(from: usize) -> usize {
    if from == 0 { 0 } else { countdown(from - 1) }
}
