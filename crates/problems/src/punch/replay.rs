//! What a replay shows of this problem.

use super::Punch;
use super::format::symbol;
use crate::replay::Lesson;
use crate::{Board, Grid};

impl Lesson for Punch {}

pub fn board(input: &Grid) -> Board {
    Board::of_cells(input, symbol)
}
