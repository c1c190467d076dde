//! Snail, bottom up
use puzzles::cylinder::{Cylinder, Route};

fn neighbours(r: usize, total: usize) -> Vec<usize> {
    if total == 1 {
        vec![0]
    } else if r == 0 {
        vec![total - 1, 0, 1]
    } else if r == total - 1 {
        vec![r - 1, r, 0]
    } else {
        vec![r - 1, r, r + 1]
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut price: Vec<Vec<Option<i64>>> = vec![vec![None; grid.rows()]; grid.cols()];
    let mut origin = vec![vec![0; grid.rows()]; grid.cols()];
    for r in 0..grid.rows() { price[0][r] = Some(grid.weight(r, 0)); }
    for c in 1..grid.cols() {
        for r in 0..grid.rows() {
            for n in neighbours(r, grid.rows()) {
                let offer = price[c - 1][n].unwrap() + grid.weight(r, c);
                if price[c][r].is_none() || offer < price[c][r].unwrap() {
                    price[c][r] = Some(offer);
                    origin[c][r] = n;
                }
            }
        }
    }
    let mut c = grid.cols() - 1;
    let (mut r, cost) = price[c].iter().map(|p| p.unwrap()).enumerate().min_by_key(|p| p.1).unwrap();
    let mut snail = vec![r];
    while c != 0 {
        c -= 1;
        r = origin[c][r];
        snail.push(r);
    }
    Route { cost, rows: snail.into_iter().rev().collect() }
}
