use puzzles::cylinder::{Cylinder, Route};
use std::collections::HashMap;

const INF: i64 = 999999;

fn neighbours(row: usize, total: usize) -> Vec<usize> {
    if row == 0 {
        vec![total - 1, 0, 1 % total]
    } else {
        vec![row - 1, row, (row + 1) % total]
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut cost_table = vec![vec![0; grid.rows()]; grid.cols()];
    let mut from_table = vec![vec![0; grid.rows()]; grid.cols()];

    for row in 0..grid.rows() {
        cost_table[0][row] = grid.weight(row, 0);
    }
    for col in 1..grid.cols() {
        for row in 0..grid.rows() {
            let mut lowest = INF;
            for n in neighbours(row, grid.rows()) {
                if cost_table[col - 1][n] < lowest {
                    lowest = cost_table[col - 1][n];
                    from_table[col][row] = n;
                }
            }
            cost_table[col][row] = lowest + grid.weight(row, col);
        }
    }

    let last = grid.cols() - 1;
    let mut answer = INF;
    let mut at = 0;
    for (row, c) in cost_table[last].iter().enumerate() {
        if *c < answer {
            answer = *c;
            at = row;
        }
    }

    let mut visited_rows = vec![at + 1];
    let mut col = last;
    while col > 0 {
        at = from_table[col][at];
        visited_rows.push(at + 1);
        col -= 1;
    }
    visited_rows.reverse();
    return Route {
        cost: answer,
        rows: visited_rows,
    };
}
