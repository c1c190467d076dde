//! Towns as they are typed.

use super::BLOCKED;
use crate::{Grid, InputError, Inputs};
use grids::input::{self, Cells};

const SYMBOLS: [char; 2] = ['.', '#'];

pub fn parse(text: &str) -> Result<Inputs, InputError> {
    input::read_grids(text, Cells::Symbols(&SYMBOLS), |town| {
        let corners = [(0, "top-left"), (town.area() - 1, "bottom-right")];
        let (index, corner) =
            corners.into_iter().find(|&(index, _)| town.cells()[index] == BLOCKED)?;
        Some((index, format!("the {corner} corner is blocked; both corners must be open (`.`)")))
    })
}

pub fn write(town: &Grid) -> String {
    town.sized_text(symbol, "")
}

pub fn symbol(cell: i64) -> String {
    SYMBOLS[cell as usize].to_string()
}
