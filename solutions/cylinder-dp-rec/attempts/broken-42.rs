use puzzles::cylinder::{Cylinder, Route};
use std::collections::HashSet;

fn dfs(grid: &Cylinder, row: usize, col: usize, visited: &mut HashSet<(usize, usize)>) -> Option<Route> {
    if visited.contains(&(row, col)) {
        return None;
    }
    visited.insert((row, col));

    if col == 0 {
        return Some(Route { cost: grid.weight(row, col), rows: vec![row] });
    }

    let mut found: Vec<Route> = Vec::new();
    for offset in 0..=2 {
        let r = (row + grid.rows() + offset - 1) % grid.rows();
        match dfs(grid, r, col - 1, visited) {
            Some(route) => found.push(route),
            None => (),
        }
    }
    let mut route = found.into_iter().min_by_key(|x| x.cost)?;
    route.cost = route.cost + grid.weight(row, col);
    route.rows.push(route.rows.len());
    Some(route)
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut visited = HashSet::new();
    let mut best: Option<Route> = None;
    for row in 0..grid.rows() {
        if let Some(route) = dfs(grid, row, grid.cols() - 1, &mut visited) {
            if best.is_none() || route.cost < best.as_ref().unwrap().cost {
                best = Some(route);
            }
        }
    }
    best.expect("no route")
}
