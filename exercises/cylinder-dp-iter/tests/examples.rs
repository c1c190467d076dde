//! The task's examples. Run them with `cargo test -p cylinder-dp-iter`.
//! A new handout replaces this file, so put your own tests in `src/lib.rs`.
//! Each has just one cheapest route.

use cylinder_dp_iter::shortest_path;
use puzzles::cylinder::{Cylinder, Route};

puzzles::examples! {
    fn over_the_top() {
        let grid = Cylinder::from_rows(&[[3, 1, 4], [2, 3, 5], [4, 5, 4], [5, 2, 3]]);
        assert_eq!(shortest_path(&grid), Route { cost: 6, rows: vec![1, 0, 3] });
    }

    fn five_by_six() {
        let grid = Cylinder::from_rows(&[
            [3, 4, 1, 2, 8, 6],
            [6, 1, 8, 2, 7, 4],
            [5, 9, 3, 9, 9, 5],
            [8, 4, 1, 3, 2, 6],
            [3, 7, 2, 8, 6, 4],
        ]);
        assert_eq!(shortest_path(&grid), Route { cost: 16, rows: vec![0, 1, 2, 3, 3, 4] });
    }
}
