//! Solves another problem: a walk right and down, from one corner to the other.
//! mistake: first-column
//! band: 20-40

use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let (height, width) = (grid.rows(), grid.cols());
    let mut total = vec![vec![grid.weight(0, 0); width]; height];
    for y in 1..height {
        total[y][0] = grid.weight(y, 0) + total[y - 1][0];
    }
    for x in 1..width {
        total[0][x] = grid.weight(0, x) + total[0][x - 1];
        for y in 1..height {
            total[y][x] =
                grid.weight(y, x) + total[y - 1][x].min(total[y][x - 1]).min(total[y - 1][x - 1]);
        }
    }
    let mut rows = vec![height - 1; width];
    for x in (1..width).rev() {
        let near = [height - 1, 0, 1].map(|shift| (rows[x] + shift) % height);
        rows[x - 1] = near.into_iter().min_by_key(|&y| total[y][x - 1]).unwrap();
    }
    Route { cost: total[height - 1][width - 1], rows }
}
