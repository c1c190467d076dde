use puzzles::cylinder::{Cylinder, Route};
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Came { Above, Level, Below }

fn source(row: usize, how: Came, size: usize) -> usize {
    match how {
        Came::Above => if row > 0 { row - 1 } else { size - 1 },
        Came::Level => row,
        Came::Below => if row + 1 < size { row + 1 } else { 0 },
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let size = grid.rows();
    let length = grid.cols();
    let mut price: Vec<Vec<Option<i64>>> = vec![vec![None; size]; length];
    let mut arrows = vec![vec![Came::Level; size]; length];
    price[0] = (0..size).map(|r| Some(grid.weight(r, 0))).collect();

    for c in 1..length {
        for r in 0..size {
            for how in [Came::Above, Came::Level, Came::Below] {
                let p = price[c - 1][source(r, how, size)].unwrap() + grid.weight(r, c);
                if price[c][r].is_none() || p < price[c][r].unwrap() {
                    price[c][r] = Some(p);
                    arrows[c][r] = how;
                }
            }
        }
    }

    let (mut r, cost) = price[length - 1].iter().map(|p| p.unwrap()).enumerate().min_by_key(|x| x.1).unwrap();
    let mut q = VecDeque::new();
    q.push_front(r);
    for c in (0..length - 1).rev() {
        r = source(r, arrows[c][r], size);
        q.push_front(r);
    }
    // dbg!(&arrows);
    Route { cost, rows: q.into() }
}
