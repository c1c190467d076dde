//! Cylinders as they are typed.

use super::MAX_WEIGHT;
use crate::{Grid, InputError, Inputs};
use grids::input::{self, Cells};

pub fn parse(text: &str) -> Result<Inputs, InputError> {
    input::read_grids(text, Cells::Numbers { most: MAX_WEIGHT }, |_| None)
}

pub fn write(grid: &Grid) -> String {
    grid.sized_text(|weight| weight.to_string(), " ")
}
