//! The task's examples. Run them with `cargo test -p NAME`.
//! A new handout replaces this file, so put your own tests in `src/lib.rs`.

use MODULE::largest_sum;

puzzles::examples! {
    fn a_stretch_in_the_middle() {
        assert_eq!(largest_sum(&[2, -5, 3, -1, 4, -2]), 6);
    }

    fn the_whole_list() {
        assert_eq!(largest_sum(&[1, 2, 3]), 6);
    }
}
