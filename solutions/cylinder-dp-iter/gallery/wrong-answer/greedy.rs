//! Takes the lightest next cell.
//! mistake: greedy
//! band: 15-25

use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let rows = grid.rows();
    let mut path: Vec<usize> =
        (0..rows).min_by_key(|&row| grid.weight(row, 0)).into_iter().collect();
    for col in 1..grid.cols() {
        let next = [rows - 1, 0, 1].map(|shift| (path[col - 1] + shift) % rows);
        path.extend(next.into_iter().min_by_key(|&row| grid.weight(row, col)));
    }
    Route { cost: (0..grid.cols()).map(|col| grid.weight(path[col], col)).sum(), rows: path }
}
