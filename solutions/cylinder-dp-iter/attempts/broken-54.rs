use puzzles::cylinder::{Cylinder, Route};
use std::collections::HashMap;

type Pos = (usize, usize);

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut best: HashMap<Pos, i64> = HashMap::new();
    let mut prev: HashMap<Pos, Pos> = HashMap::new();
    let bottom = grid.rows() - 1;

    let start: Pos = (0, 0);
    best.insert(start, grid.weight(0, 0));

    for col in 1..grid.cols() {
        for row in 0..=bottom {
            let above = if row == 0 { bottom } else { row - 1 };
            let below = if row == bottom { 0 } else { row + 1 };
            for from in [above, row, below] {
                if let Some(&so_far) = best.get(&(from, col - 1)) {
                    let offer = so_far + grid.weight(row, col);
                    if !best.contains_key(&(row, col)) || offer < best[&(row, col)] {
                        best.insert((row, col), offer);
                        prev.insert((row, col), (from, col - 1));
                    }
                }
            }
        }
    }

    let goal: Pos = (bottom, grid.cols() - 1);
    let mut route = Route { cost: best[&goal], rows: vec![goal.0] };
    let mut here = goal;
    while let Some(p) = prev.get(&here) {
        route.rows.push(p.0);
        here = *p;
    }
    route.rows.reverse();
    route
}
