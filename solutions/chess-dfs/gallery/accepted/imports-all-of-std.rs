//! Imports all of `std`, its macros included, and prints.
//! band: 100-100

use std::*;

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    println!("from {from:?}");
    std::eprintln!("{}", "\"");
    walk(from, to)
}

fn walk(here: Square, to: Square) -> u64 {
    match (here.x < to.x, here.y < to.y) {
        (false, false) => 1,
        (true, false) => walk(here.right(), to),
        (false, true) => walk(here.up(), to),
        (true, true) => walk(here.right(), to) + walk(here.up(), to),
    }
}
