//! Keeps a whole route for each cell in a `HashMap`, and works from left to right.
//! band: 100-100

use std::collections::HashMap;

use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut memo = HashMap::new();
    (0..grid.rows())
        .map(|row| onwards(grid, &mut memo, row, 0))
        .min_by_key(|route| route.cost)
        .unwrap()
}

fn onwards(
    grid: &Cylinder,
    memo: &mut HashMap<(usize, usize), Route>,
    row: usize,
    col: usize,
) -> Route {
    if col == grid.cols() {
        return Route::default();
    }
    if let Some(known) = memo.get(&(row, col)) {
        return known.clone();
    }
    let ways = [grid.rows() - 1, 0, 1]
        .map(|shift| onwards(grid, memo, (row + shift) % grid.rows(), col + 1));
    let rest = ways.into_iter().min_by_key(|route| route.cost).unwrap();
    let mut route = Route { cost: rest.cost + grid.weight(row, col), rows: vec![row] };
    for row in rest.rows {
        route.rows.push(row);
    }
    memo.insert((row, col), route.clone());
    route
}
