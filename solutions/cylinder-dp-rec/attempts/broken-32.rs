use puzzles::cylinder::{Cylinder, Route};
use std::collections::BTreeMap;

fn min_cost(
    grid: &Cylinder,
    cell: (usize, usize),
    seen: &mut BTreeMap<(usize, usize), i64>,
    came_from: &mut BTreeMap<(usize, usize), usize>,
) -> i64 {
    let (row, col) = cell;
    if col == 0 {
        return grid.weight(row, col);
    }
    if seen.contains_key(&cell) {
        return seen[&cell];
    }
    let mut total = i64::MAX;
    for shift in [grid.rows() - 1, 0, 1] {
        let prev = (row + shift) % grid.rows();
        let sub = min_cost(grid, (prev, col - 1), seen, came_from);
        if sub < total {
            total = sub;
            came_from.insert(cell, prev);
        }
    }
    seen.insert(cell, total);
    total += grid.weight(row, col);
    total
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut seen = BTreeMap::new();
    let mut came_from = BTreeMap::new();
    let mut goal = (grid.rows() - 1, grid.cols() - 1);
    let cost = min_cost(grid, goal, &mut seen, &mut came_from);

    let mut rows = vec![goal.0];
    while let Some(&prev) = came_from.get(&goal) {
        rows.push(prev);
        goal = (prev, goal.1 - 1);
    }
    rows.reverse();
    Route { cost, rows }
}
