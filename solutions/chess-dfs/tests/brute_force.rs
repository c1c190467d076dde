//! Holds both references against every sequence of steps.

// Like `lib.rs` it is a whole solution in one file, so it is no module of that.
#[path = "../src/recursive.rs"]
mod recursive;

use chess_dfs_solution::count_paths;
use puzzles::chess::Square;

#[test]
fn agrees_on_every_pair_of_squares() {
    let squares = || (1..=8).flat_map(|x| (1..=8).map(move |y| Square { x, y }));
    for (from, to) in squares().flat_map(|from| squares().map(move |to| (from, to))) {
        // A sequence of steps is a number whose 1 bits go right.
        let sequences = match (to.x.checked_sub(from.x), to.y.checked_sub(from.y)) {
            (Some(right), Some(up)) => (0..1u32 << (right + up))
                .filter(|steps| steps.count_ones() as usize == right)
                .count(),
            _ => 0,
        };
        let counts = [count_paths(from, to), recursive::count_paths(from, to)];
        assert_eq!(counts, [sequences as u64; 2], "{from:?} to {to:?}");
    }
}

#[test]
fn answers_along_the_diagonal() {
    let answers = [2, 3, 4, 5, 6, 7, 8]
        .map(|far| count_paths(Square { x: 1, y: 1 }, Square { x: far, y: far }));
    insta::assert_snapshot!(format!("{answers:?}"), @"[2, 6, 20, 70, 252, 924, 3432]");
}
