use puzzles::cylinder::{Cylinder, Route};

fn crawl(grid: &Cylinder, row: usize, col: usize, visited: &mut Vec<usize>) -> i64 {
    visited.push(row);
    if col == grid.cols() - 1 {
        return grid.weight(row, col);
    }
    let mut next = row;
    if row > 0 && grid.weight(row - 1, col + 1) < grid.weight(next, col + 1) {
        next = row - 1;
    }
    if row + 1 < grid.rows() && grid.weight(row + 1, col + 1) < grid.weight(next, col + 1) {
        next = row + 1;
    }
    grid.weight(row, col) + crawl(grid, next, col + 1, visited)
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut all: Vec<Route> = Vec::new();
    // try every start
    for start in 0..grid.rows() {
        let mut visited = Vec::new();
        let cost = crawl(grid, start, 0, &mut visited);
        all.push(Route { cost, rows: visited });
    }
    all.sort_by_key(|r| r.cost);
    all[0].clone()
}
