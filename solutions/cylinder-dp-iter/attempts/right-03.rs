use puzzles::cylinder::{Cylinder, Route};
use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct At { lane: usize, step: usize }

pub fn shortest_path(grid: &Cylinder) -> Route {
    let lanes = grid.rows();
    let mut book: HashMap<At, (i64, Option<At>)> = HashMap::new();
    for lane in 0..lanes {
        book.insert(At { lane, step: 0 }, (grid.weight(lane, 0), None));
    }
    // every finished cell makes an offer to the three cells after it
    for step in 1..grid.cols() {
        for lane in 0..lanes {
            let from = At { lane, step: step - 1 };
            let paid = book[&from].0;
            for turn in [lanes - 1, 0, 1] {
                let to = At { lane: (lane + turn) % lanes, step };
                let offer = (paid + grid.weight(to.lane, step), Some(from));
                book.entry(to).and_modify(|e| if offer.0 < e.0 { *e = offer }).or_insert(offer);
            }
        }
    }
    let mut at = (0..lanes).map(|lane| At { lane, step: grid.cols() - 1 }).min_by_key(|a| book[a].0).unwrap();
    let cost = book[&at].0;
    let mut rows = vec![0; grid.cols()];
    loop {
        rows[at.step] = at.lane;
        match book[&at].1 {
            Some(p) => at = p,
            None => break Route { cost, rows },
        }
    }
}
