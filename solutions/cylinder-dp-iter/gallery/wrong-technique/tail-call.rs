//! Sweeps the columns by a tail call.
//! mistake: recursion
//! band: 30-60

use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let first = (0..grid.rows()).map(|row| Route { cost: grid.weight(row, 0), rows: vec![row] });
    sweep(grid, first.collect(), 1)
}

fn sweep(grid: &Cylinder, routes: Vec<Route>, col: usize) -> Route {
    if col == grid.cols() {
        return routes.into_iter().min_by_key(|route| route.cost).unwrap();
    }
    sweep(grid, extend(grid, routes, col), col + 1)
}

fn extend(grid: &Cylinder, routes: Vec<Route>, col: usize) -> Vec<Route> {
    let rows = grid.rows();
    let into = |row: usize| {
        let ways = [rows - 1, 0, 1].map(|shift| &routes[(row + shift) % rows]);
        let best = ways.into_iter().min_by_key(|route| route.cost).unwrap();
        Route { cost: best.cost + grid.weight(row, col), rows: [&best.rows[..], &[row]].concat() }
    };
    (0..rows).map(into).collect()
}
