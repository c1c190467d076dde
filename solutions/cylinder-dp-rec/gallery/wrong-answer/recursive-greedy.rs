//! Greedy written as a recursion: from each start row it always steps to the lightest next cell.
//! mistake: greedy
//! band: 15-25

use puzzles::cylinder::{Cylinder, Route};

fn walk(g: &Cylinder, r: usize, c: usize, taken: &mut Vec<usize>) -> i32 {
    taken.push(r);
    if c + 1 == g.cols() {
        return g.weight(r, c) as i32;
    }
    let top = (r + g.rows() - 1) % g.rows();
    let bot = (r + 1) % g.rows();
    let mut nxt = top;
    if g.weight(r, c + 1) < g.weight(nxt, c + 1) {
        nxt = r;
    }
    if g.weight(bot, c + 1) < g.weight(nxt, c + 1) {
        nxt = bot;
    }
    g.weight(r, c) as i32 + walk(g, nxt, c + 1, taken)
}

pub fn shortest_path(g: &Cylinder) -> Route {
    let mut out = Route { cost: i64::MAX, rows: Vec::new() };
    for start in 0..g.rows() {
        let mut taken = Vec::new();
        let s = walk(g, start, 0, &mut taken) as i64;
        if s < out.cost {
            out.cost = s;
            out.rows = taken;
        }
    }
    out
}
