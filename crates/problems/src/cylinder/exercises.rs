//! The exercises that are set on this problem.

use super::Cylinder;
use crate::{Exercise, Technique};

pub static REC: Exercise = Exercise {
    name: "cylinder-dp-rec",
    suffix: "rec",
    aliases: &["recursive", "recursion"],
    problem: &Cylinder,
    technique: Technique::Recursion,
    template: include_str!("templates/cylinder-dp-rec.rs"),
    hints: &[
        "Stand on one cell of the last column. If you were told the cheapest cost of reaching each cell of the column before, what would be left to do?",
        "Write `best(row, col)`. In column 0 it is the weight. Elsewhere it is the weight plus the least `best` of three cells of the column before. The row above row 0 is `(row + rows - 1) % rows`.",
        "Pass along a `&mut` table of `Option`s. Look in it first and store in it last. A cost can be 0 or negative, so no small number can mean \"not yet\".",
        "Store with each cost the row that it came from. From the cheapest cell of the last column, follow those rows back to column 0, then reverse them.",
    ],
};

pub static ITER: Exercise = Exercise {
    name: "cylinder-dp-iter",
    suffix: "nonrec",
    aliases: &[
        "nonrecursive",
        "nonrecursion",
        "norec",
        "norecursion",
        "notrec",
        "notrecursive",
        "iter",
        "iterative",
    ],
    problem: &Cylinder,
    technique: Technique::NoRecursion,
    template: include_str!("templates/cylinder-dp-iter.rs"),
    hints: &[
        "Fill in the example's cost table by hand. Which cells did you need to have finished before you could do the next?",
        "Column 0 of the table is the weights. Any other cell is its weight plus the least of three cells of the column before. The row above row 0 is `(row + rows - 1) % rows`.",
        "A cell needs the rows above and below it in the column before, so the outer loop must be over the columns.",
        "Store with each cost the row that it came from. From the cheapest cell of the last column, follow those rows back in a loop, then reverse them.",
    ],
};
