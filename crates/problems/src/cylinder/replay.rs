//! What a replay shows of this problem.

use super::Cylinder;
use crate::replay::Lesson;
use crate::{Board, Grid};

impl Lesson for Cylinder {}

pub fn board(input: &Grid) -> Board {
    Board::of_cells(input, |weight| weight.to_string())
}
