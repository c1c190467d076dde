use puzzles::cylinder::{Cylinder, Route};
use std::collections::BTreeMap;

fn cost_to(cy: &Cylinder, row: usize, col: usize, seen: &mut BTreeMap<(usize, usize), i64>) -> i64 {
    if let Some(x) = seen.get(&(row, col)) {
        return *x;
    }
    let mut x = cy.weight(row, col);
    if col != 0 {
        x += around(cy, row)
            .into_iter()
            .map(|r| cost_to(cy, r, col - 1, seen))
            .min()
            .unwrap();
    }
    seen.insert((col, row), x);
    x
}

fn around(cy: &Cylinder, row: usize) -> [usize; 3] {
    let a = row.checked_sub(1).unwrap_or(cy.rows() - 1);
    let b = (row + 1) % cy.rows();
    [a, row, b]
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut seen = BTreeMap::new();
    let right = grid.cols() - 1;
    let mut pos = 0;
    let mut cost = cost_to(grid, 0, right, &mut seen);
    for r in 1..grid.rows() {
        let this = cost_to(grid, r, right, &mut seen);
        if cost < this {
            cost = this;
            pos = r;
        }
    }

    // go back through the memo
    let mut rows = vec![pos; grid.cols()];
    for c in (0..right).rev() {
        pos = around(grid, pos)
            .into_iter()
            .min_by_key(|r| cost_to(grid, *r, c, &mut seen))
            .unwrap();
        rows[c] = pos;
    }
    Route { cost, rows }
}
