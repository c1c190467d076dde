//! Cylinders as they are typed.

use super::MAX_WEIGHT;
use crate::input::{self, Cells};
use crate::{Grid, InputError, Inputs};

pub fn parse(text: &str) -> Result<Inputs, InputError> {
    input::read_grids(text, Cells::Numbers { most: MAX_WEIGHT }, |_| None)
}

pub fn write(grid: &Grid) -> String {
    grid.sized_text(|weight| weight.to_string(), " ")
}
