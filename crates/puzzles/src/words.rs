//! What the grader knows of this crate's types when it reads a student's code. A new type needs no
//! entry, but with one the grader gives better tips and finds more slips.

/// A type with the methods `rows()` and `cols()`.
pub struct GridType {
    pub name: &'static str,
    /// What the template calls a value of it.
    pub variable: &'static str,
    /// The method that reads a cell.
    pub cell: &'static str,
}

pub const GRIDS: [GridType; 2] = [
    GridType { name: "Cylinder", variable: "grid", cell: NUMBER_IN_A_CELL },
    GridType { name: "Town", variable: "town", cell: "is_blocked" },
];

/// The method that reads a cell which holds a number.
pub const NUMBER_IN_A_CELL: &str = "weight";

/// The type for a position, which has the fields `x` and `y`.
pub const POSITION: &str = "Square";
/// Its methods that give a neighbour.
pub const MOVES: [&str; 2] = ["right", "up"];
