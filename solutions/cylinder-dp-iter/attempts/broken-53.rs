use puzzles::cylinder::{Cylinder, Route};
use std::cmp::min;

fn wrap(i: i32, n: i32) -> usize {
    (i % n) as usize
}

fn trace(costs: &Vec<Vec<i64>>, last: usize) -> Vec<usize> {
    // go from the right side to the left side
    todo!()
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let n = grid.rows() as i32;
    let m = grid.cols();

    // costs[column][row]
    let mut costs = vec![vec![0i64; n as usize]; m];

    for c in 1..m {
        for r in 0..n {
            let a = costs[c - 1][wrap(r - 1, n)];
            let b = costs[c - 1][wrap(r, n)];
            let d = costs[c - 1][wrap(r + 1, n)];
            costs[c][r as usize] = grid.weight(r as usize, c) + min(a, min(b, d));
        }
    }

    let cost = *costs[m - 1].iter().min().unwrap();
    let last = costs[m - 1].iter().position(|x| *x == cost).unwrap();
    println!("cheapest is {cost} in row {last}");

    Route { cost, rows: trace(&costs, last) }
}
