//! Uses a crate that the grader does not have.
//! band: 0-0

use itertools::Itertools;

pub fn min_punches(town: &puzzles::punch::Town) -> usize {
    (0..town.rows()).cartesian_product(0..town.cols()).count()
}
