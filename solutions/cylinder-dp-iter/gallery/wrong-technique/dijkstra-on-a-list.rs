//! Is Dijkstra's algorithm, with a sorted list in place of a heap.
//! mistake: priority-queue
//! band: 60-80

use puzzles::cylinder::{Cylinder, Route};

const RAISE: i64 = 1_000_000_000;

pub fn shortest_path(grid: &Cylinder) -> Route {
    let (height, width) = (grid.rows(), grid.cols());
    let mut came = vec![vec![usize::MAX; height]; width];
    let mut waiting = Vec::from_iter((0..height).map(|y| (-RAISE - grid.weight(y, 0), 0, y)));
    waiting.sort();
    while let Some((gain, x, y)) = waiting.pop() {
        if x + 1 == width {
            let mut rows = vec![y; width];
            for x in (1..width).rev() {
                rows[x - 1] = came[x][rows[x]];
            }
            return Route { cost: -gain - RAISE * width as i64, rows };
        }
        for to in [height - 1, 0, 1].map(|shift| (y + shift) % height) {
            if came[x + 1][to] == usize::MAX {
                came[x + 1][to] = y;
                let entry = (gain - RAISE - grid.weight(to, x + 1), x + 1, to);
                waiting.insert(waiting.binary_search(&entry).unwrap_err(), entry);
            }
        }
    }
    unreachable!()
}
