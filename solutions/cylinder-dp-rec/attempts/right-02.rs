use puzzles::cylinder::{Cylinder, Route};
use std::collections::HashMap;
use std::rc::Rc;

// routes share their beginnings, like lists in Haskell
struct Link {
    row: usize,
    sum: i64,
    tail: Option<Rc<Link>>,
}

fn route_to(g: &Cylinder, row: usize, col: usize, seen: &mut HashMap<(usize, usize), Rc<Link>>) -> Rc<Link> {
    if let Some(l) = seen.get(&(row, col)) {
        return Rc::clone(l);
    }
    let mut tail: Option<Rc<Link>> = None;
    if col > 0 {
        for d in [-1isize, 0, 1] {
            let r = (row as isize + d).rem_euclid(g.rows() as isize) as usize;
            let l = route_to(g, r, col - 1, seen);
            if tail.as_ref().is_none_or(|t| l.sum <= t.sum) {
                tail = Some(l);
            }
        }
    }
    let sum = g.weight(row, col) + tail.as_ref().map_or(0, |t| t.sum);
    let link = Rc::new(Link { row, sum, tail });
    seen.insert((row, col), link.clone());
    link
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut seen = HashMap::new();
    let head = (0..grid.rows()).map(|r| route_to(grid, r, grid.cols() - 1, &mut seen)).min_by_key(|l| l.sum).unwrap();
    let mut rows = Vec::new();
    let mut cursor = Some(&head);
    while let Some(l) = cursor {
        rows.insert(0, l.row);
        cursor = l.tail.as_ref();
    }
    Route { cost: head.sum, rows }
}
