//! The task's examples. Run them with `cargo test -p chess-dfs`.
//! A new handout replaces this file, so put your own tests in `src/lib.rs`.

use chess_dfs::count_paths;
use puzzles::chess::Square;

puzzles::examples! {
    fn one_step_each_way() {
        assert_eq!(count_paths(Square { x: 1, y: 1 }, Square { x: 2, y: 2 }), 2);
    }

    fn two_steps_each_way() {
        assert_eq!(count_paths(Square { x: 1, y: 1 }, Square { x: 3, y: 3 }), 6);
    }

    fn away_from_the_corner() {
        assert_eq!(count_paths(Square { x: 2, y: 2 }, Square { x: 4, y: 3 }), 3);
    }
}
