//! Global HashMap memo; the minimum of three uses strict < so a tie of the first two picks the third; i32 sums.
//! mistake: slip, 32-bit-sums
//! band: 40-90

use puzzles::cylinder::{Cylinder, Route};
use std::cell::RefCell;
use std::collections::HashMap;

thread_local! {
    static SEEN: RefCell<HashMap<(usize, usize), (i32, usize)>> = RefCell::new(HashMap::new());
}

fn lookup(r: usize, c: usize) -> Option<(i32, usize)> {
    SEEN.with(|s| s.borrow().get(&(r, c)).cloned())
}
fn store(r: usize, c: usize, v: i32, p: usize) {
    SEEN.with(|s| {
        s.borrow_mut().insert((r, c), (v, p));
    });
}

fn cheapest(cyl: &Cylinder, r: usize, c: usize) -> i32 {
    if c == 0 {
        return cyl.weight(r, 0) as i32;
    }
    let old = lookup(r, c);
    if old.is_some() {
        return old.unwrap().0;
    }

    let mut ru = cyl.rows() - 1;
    if r > 0 {
        ru = r - 1;
    }
    let mut rd = r + 1;
    if rd == cyl.rows() {
        rd = 0;
    }

    let x = cheapest(cyl, ru, c - 1);
    let y = cheapest(cyl, r, c - 1);
    let z = cheapest(cyl, rd, c - 1);
    let here = cyl.weight(r, c) as i32;
    if x < y && x < z {
        store(r, c, x + here, ru);
    } else if y < x && y < z {
        store(r, c, y + here, r);
    } else {
        store(r, c, z + here, rd);
    }
    lookup(r, c).unwrap().0
}

pub fn shortest_path(cyl: &Cylinder) -> Route {
    SEEN.with(|s| s.borrow_mut().clear());
    let mut c = cyl.cols() - 1;
    let (total, mut r) = (0..cyl.rows()).map(|r| (cheapest(cyl, r, c), r)).min().unwrap();
    let mut rows = vec![r];
    while c > 0 {
        r = lookup(r, c).unwrap().1;
        rows.insert(0, r);
        c -= 1;
    }
    Route { cost: total as i64, rows }
}
