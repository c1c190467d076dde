//! chess lab, week 4
use puzzles::chess::Square;

const SIZE: usize = 8;

fn explore(here: Square, goal: Square, mut found: u64) {
    // fell off
    if here.x >= SIZE || here.y >= SIZE {
        return;
    }
    if here == goal {
        found += 1;
        //println!("found one, now {}", found);
        return;
    }
    explore(here.right(), goal, found);
    explore(here.up(), goal, found);
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut found = 0;
    explore(from, to, found);
    found
}
