//! Picks the cheapest of three cells with a heap. It still fills a table.
//! band: 100-100

use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let h = grid.rows();
    let w = grid.cols();
    let mut total = vec![vec![0i64; h]; w];
    let mut came = vec![vec![0usize; h]; w];
    for y in 0..h {
        total[0][y] = grid.weight(y, 0);
    }
    for x in 1..w {
        for y in 0..h {
            let mut three = std::collections::BinaryHeap::new();
            for near in [y + h - 1, y, y + 1] {
                three.push((-total[x - 1][near % h], near % h));
            }
            let k = three.pop().unwrap().1;
            total[x][y] = total[x - 1][k] + grid.weight(y, x);
            came[x][y] = k;
        }
    }
    let mut y = 0;
    for other in 1..h {
        if total[w - 1][other] < total[w - 1][y] {
            y = other;
        }
    }
    let cost = total[w - 1][y];
    let mut rows = Vec::new();
    for x in (0..w).rev() {
        rows.insert(0, y);
        y = came[x][y];
    }
    Route { cost, rows }
}
