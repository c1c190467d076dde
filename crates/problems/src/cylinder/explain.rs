//! The method taught, worked through on one input.

use super::draw;
use crate::{Grid, Technique};

pub fn method(input: &Grid, _: Technique) -> String {
    draw::tables(input)
}
