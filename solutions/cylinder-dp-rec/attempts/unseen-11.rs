//! The cylinder, top-down. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

const UNKNOWN: i64 = i64::MIN;

struct Tables {
    cost: Vec<Vec<i64>>,
    path: Vec<Vec<usize>>,
}

fn calc(t: &mut Tables, grid: &Cylinder, r: usize, c: usize) -> i64 {
    if c == 0 {
        return grid.weight(r, c);
    }
    if t.cost[r][c] == UNKNOWN {
        let r_up = (r + grid.rows() - 1) % grid.rows();
        let r_dn = (r + 1) % grid.rows();
        let straight = calc(t, grid, r, c - 1);
        let from_up = calc(t, grid, r_up, c - 1);
        let from_dn = calc(t, grid, r_dn, c);
        let least = straight.min(from_up).min(from_dn);
        if least == straight {
            t.path[r][c] = r;
        } else if least == from_up {
            t.path[r][c] = r_up;
        } else {
            t.path[r][c] = r_dn;
        }
        t.cost[r][c] = least + grid.weight(r, c);
    }
    t.cost[r][c]
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut t = Tables {
        cost: vec![vec![UNKNOWN; grid.cols()]; grid.rows()],
        path: vec![vec![0; grid.cols()]; grid.rows()],
    };
    let mut cost = i64::MAX;
    let mut row = 0;
    for r in 0..grid.rows() {
        let v = calc(&mut t, grid, r, grid.cols() - 1);
        //println!("row {} costs {}", r, v);
        if v < cost {
            cost = v;
            row = r;
        }
    }
    let mut rows = Vec::new();
    for c in (0..grid.cols()).rev() {
        rows.push(row);
        let row = t.path[row][c];
    }
    rows.reverse();
    Route { cost, rows }
}
