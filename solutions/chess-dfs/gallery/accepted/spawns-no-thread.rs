//! Has a function with `spawn` in its name, beside a thread-local.
//! band: 100-100

use std::cell::Cell;

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    COUNT.with(spawn_counter);
    COUNT.get() + spawn_branches(from, to)
}

fn spawn_branches(here: Square, to: Square) -> u64 {
    match (here.x < to.x, here.y < to.y) {
        (false, false) => 1,
        (true, false) => spawn_branches(here.right(), to),
        (false, true) => spawn_branches(here.up(), to),
        (true, true) => spawn_branches(here.right(), to) + spawn_branches(here.up(), to),
    }
}

thread_local!(static COUNT: Cell<u64> = const { Cell::new(1) });

fn spawn_counter(count: &Cell<u64>) {
    count.set(0);
}
