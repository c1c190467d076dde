//! The task's examples. Run them with `cargo test -p punch-bfs`.
//! A new handout replaces this file, so put your own tests in `src/lib.rs`.

use punch_bfs::min_punches;
use puzzles::punch::Town;

puzzles::examples! {
    fn one_punch_in_the_middle() {
        assert_eq!(min_punches(&Town::from_rows(&["..#..", "#.#.#", "##.##", "#.#.#", "..#.."])), 1);
    }

    fn a_free_walk() {
        assert_eq!(min_punches(&Town::from_rows(&[".#...", "...#."])), 0);
    }

    fn one_punch_is_not_enough() {
        assert_eq!(min_punches(&Town::from_rows(&[".#..", "#..#", "..#."])), 2);
    }
}
