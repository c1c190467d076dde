use puzzles::chess::Square;
use std::cmp::Ordering::{Equal, Greater};

fn visit(s: Square, to: Square, arrived: &mut dyn FnMut()) {
    match (s.x.cmp(&to.x), s.y.cmp(&to.y)) {
        (Greater, _) | (_, Greater) => {}
        (Equal, Equal) => arrived(),
        _ => branch(s, to, arrived),
    }
}

fn branch(s: Square, to: Square, arrived: &mut dyn FnMut()) {
    for step in [Square::up, Square::right] {
        visit(step(s), to, arrived);
    }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut n = 0;
    visit(from, to, &mut || n += 1);
    n
}
