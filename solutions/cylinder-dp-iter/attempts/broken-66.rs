use puzzles::cylinder::{Cylinder, Route};
use std::cmp::min;

pub fn shortest_path(grid: &Cylinder) -> Route {
    let n = grid.rows();
    let m = grid.cols();
    let mut table: Vec<Vec<i64>> = Vec::new();

    let mut first = Vec::new();
    for row in 0..n {
        first.push(grid.weight(row, 0));
    }
    table.push(first);

    for col in 1..m {
        let mut column = Vec::new();
        for row in 0..n {
            let above = table[col - 1][(row - 1) % n];
            let same = table[col - 1][row];
            let below = table[col - 1][(row + 1) % n];
            column.push(min(above, min(same, below)) + grid.weight(row, col));
        }
        table.push(column);
    }

    let mut cost = 0;
    for v in &table[m - 1] {
        if *v < cost {
            cost = *v;
        }
    }
    Route { cost, rows: Vec::new() }
}
