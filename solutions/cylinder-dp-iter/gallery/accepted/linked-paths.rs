//! Shares paths as linked lists, which the library frees recursively.
//! band: 100-100

use std::rc::Rc;

use puzzles::cylinder::{Cylinder, Route};

#[derive(Clone)]
struct Link {
    cost: i64,
    row: usize,
    before: Option<Rc<Link>>,
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let rows = grid.rows();
    let mut column: Vec<Option<Rc<Link>>> = vec![None; rows];
    let cost = |link: &Option<Rc<Link>>| link.as_ref().map_or(0, |link| link.cost);
    for col in 0..grid.cols() {
        column = (0..rows)
            .map(|row| {
                let before = [rows - 1, 0, 1]
                    .map(|shift| column[(row + shift) % rows].clone())
                    .into_iter()
                    .min_by_key(cost)
                    .unwrap();
                Some(Rc::new(Link { cost: cost(&before) + grid.weight(row, col), row, before }))
            })
            .collect();
    }
    let last = column.into_iter().min_by_key(cost).unwrap();
    let mut rows: Vec<usize> = std::iter::successors(last.as_ref(), |link| link.before.as_ref())
        .map(|link| link.row)
        .collect();
    rows.reverse();
    Route { cost: cost(&last), rows }
}
