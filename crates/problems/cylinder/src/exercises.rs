//! The exercises that are set on this problem, with their parts and hints.

use crate::technique::Table;
use crate::{Cylinder, mistakes};
use problem::{Exercise, Mistake, NOT_RECURSIVE, Part, RECURSION, Recursion};

pub static REC: Exercise = Exercise {
    name: "cylinder-dp-rec",
    suffix: "rec",
    aliases: &["recursive", "recursion"],
    problem: &Cylinder,
    method: &Table(Recursion::Required),
    template: include_str!("../templates/cylinder-dp-rec.rs"),
    difficulty: 2,
    parts: &[
        Part {
            name: "find the cost",
            checks: &["correctness"],
            mistakes: &[NOT_RECURSIVE],
            explains: |_, _| false,
            hints: &[ASK_ABOUT_ONE_CELL, WRITE_BEST, WRAP],
        },
        Part {
            name: "add the memo",
            checks: &["efficiency", "technique"],
            mistakes: &[mistakes::NO_MEMO, mistakes::ZERO_SENTINEL, mistakes::SENTINEL],
            explains: |_, _| false,
            hints: &[WHY_A_MEMO, MEMO],
        },
        ROUTE,
    ],
    help: HELP,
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
    method: &Table(Recursion::Forbidden),
    template: include_str!("../templates/cylinder-dp-iter.rs"),
    difficulty: 3,
    parts: &[
        Part {
            name: "find the cost",
            checks: &["correctness", "efficiency", "technique"],
            mistakes: &[RECURSION, mistakes::HEAP_FOR_TABLE],
            explains: |_, _| false,
            hints: &[FILL_BY_HAND, FILL_A_CELL, WRAP, COLUMNS_FIRST],
        },
        ROUTE,
    ],
    help: HELP,
};

const ROUTE: Part = Part {
    name: "find the route",
    checks: &["examples", "correctness"],
    mistakes: &[
        mistakes::ROUTE_MISSING,
        mistakes::ROUTE_LENGTH,
        mistakes::ROUTE_MISMATCH,
        mistakes::ROWS_REVERSED,
        mistakes::ROWS_FROM_ONE,
        mistakes::DIGIT_STRING,
    ],
    explains: |right, given| right.lines().next() == given.lines().next(), // The cost is right.
    hints: &[KEEP_THE_ROW, WALK_BACK],
};

const HELP: &[(&str, &[Mistake])] = &[
    (
        WRAP,
        &[
            mistakes::NO_WRAP,
            mistakes::HALF_WRAP,
            mistakes::ROW_ABOVE_ZERO,
            mistakes::ROW_BELOW_LAST,
            mistakes::MISSING_MOVE,
        ],
    ),
    (COLUMNS_FIRST, &[mistakes::ROW_BY_ROW, mistakes::INFINITY_OVERFLOWS]),
    (SMALLEST, &[mistakes::BROKEN_MINIMUM, mistakes::WRONG_EXIT, mistakes::MOST_EXPENSIVE]),
    (ANY_COST, &[mistakes::SUMS_IN_32_BITS, mistakes::SMALL_INFINITY, mistakes::NEGATIVE_WEIGHTS]),
    (NOT_KNOWN_YET, &[mistakes::ZERO_SENTINEL, mistakes::SENTINEL]),
    (WALK_BACK, &[mistakes::ROWS_REVERSED, mistakes::ROUTE_LENGTH]),
];

const ASK_ABOUT_ONE_CELL: &str = "Choose one cell in the last column. Suppose that you already know the lowest cost of reaching each cell in the column before it. How do you find the lowest cost of reaching your cell?";
const WRITE_BEST: &str = "Write a function `best(grid, row, col)`. In column 0, it returns the cell's weight. In any other column, it calls itself for three cells in the column before, takes the smallest result, and adds the cell's weight.";
const FILL_BY_HAND: &str = "Fill in the example's cost table on paper. For each cell, which other cells did you need first?";
const FILL_A_CELL: &str = "In column 0, a cell's cost is its weight. For any other cell, take the smallest cost of three cells in the column before, and add the cell's weight.";
const WRAP: &str = "The row above is `(row + rows - 1) % rows`, and the row below is `(row + 1) % rows`. With 4 rows, the row above row 0 is row 3, and the row below row 3 is row 0.";
const COLUMNS_FIRST: &str = "A cell needs three rows of the column before it, so that whole column must be finished. Let the outer loop go over the columns, and the inner loop over the rows.";
const SMALLEST: &str = "To find the smallest of some costs, keep the best one so far. Start with the first cost. Compare each other cost with the best so far, and keep it, and its row, if it is smaller.";
const ANY_COST: &str = "A cost can be anything from -1,000,000,000,000 to 1,000,000,000,000. Keep every cost in an `i64`. When you look for the smallest, start from `i64::MAX`, not from 0 or 999999.";
const WHY_A_MEMO: &str = "Print `row` and `col` at the start of your recursive function, and run the first example. How often do you see the same cell? Where could you keep its answer after the first time?";
const MEMO: &str = "Make one table of `Option`s before the first call, and pass it to every call as `&mut`. If the cell's entry is `Some`, return it. If not, find the answer, store it in the table, and then return it. docs/rust.md shows the Rust for this.";
const NOT_KNOWN_YET: &str = "Any number can be a real cost, so no number can mean \"not known yet\". Let each entry of the memo be an `Option`, and start with `None` everywhere. docs/rust.md has an example.";
const KEEP_THE_ROW: &str = "When you choose the cheapest of the three cells in the column before, you know its row. Store that row too, for example in a second table.";
const WALK_BACK: &str = "Start at the cheapest cell of the last column. In a loop, push the row onto a `Vec`, and then move to the stored row in the column before. Stop after you push the row for column 0. Then reverse the `Vec`.";
