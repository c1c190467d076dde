//! The cylinder mistakes that have a name.

use crate::Mistake;

pub const NO_MEMO: Mistake = Mistake {
    id: "no-memo",
    message: "Your answers are right, but the work explodes with the number of columns: the same cells are solved again and again. Is each result stored, and looked up before it is worked out again?",
};

pub const ZERO_SENTINEL: Mistake = Mistake {
    id: "zero-sentinel",
    message: "Your memo works until a cost is 0, and then the work explodes. Does 0 also mean \"not computed yet\"? Use `Option` for that.",
};

pub const SENTINEL: Mistake = Mistake {
    id: "sentinel-collision",
    message: "Your memo works until the costs take one particular value. Does that value, such as -1, also mean \"not computed yet\"? Any number can be a cost: use `Option`.",
};

pub const ROW_ABOVE_ZERO: Mistake = Mistake {
    id: "row-above-zero",
    message: "Your code goes wrong on the row above row 0. That is the last row, not -1: add `rows` before you subtract 1 and take the remainder.",
};

pub const ROW_BELOW_LAST: Mistake = Mistake {
    id: "row-below-last",
    message: "Your code reads the row after the last one. On a cylinder that is row 0.",
};

pub const INFINITY_OVERFLOWS: Mistake = Mistake {
    id: "infinity-overflows",
    message: "A sum overflows even with tiny weights. Is a weight added to a cell that still holds your \"infinity\"? Every cell must be filled before it is read.",
};

pub const NARROW_SUMS: Mistake = Mistake {
    id: "32-bit-sums",
    message: "You are right until a sum passes two billion, up or down. Are costs kept in 32 bits? Use `i64` throughout.",
};

pub const SMALL_INFINITY: Mistake = Mistake {
    id: "infinity-too-small",
    message: "You are right until the costs get large. Does a search for the least start from a number that real costs can pass? Start from `i64::MAX`, or from the first candidate.",
};

pub const NEGATIVE_WEIGHTS: Mistake = Mistake {
    id: "negative-weights",
    message: "You are right until a weight is negative. Does your code assume that a cost is never below 0, or that it only grows along a route?",
};

pub const ROWS_REVERSED: Mistake = Mistake {
    id: "rows-reversed",
    message: "Your routes are right when read backwards. After tracing back from the last column, reverse the rows.",
};

pub const ROWS_FROM_ONE: Mistake = Mistake {
    id: "rows-from-one",
    message: "Your routes are right once 1 is taken from each row. Rows count from 0.",
};

pub const DIGIT_STRING: Mistake = Mistake {
    id: "route-as-digits",
    message: "Your routes are right until a row number has two digits. Is the route kept as a string of digits? Keep a `Vec<usize>`.",
};

pub const ROUTE_LENGTH: Mistake = Mistake {
    id: "route-length",
    message: "Your costs are right, but the routes have the wrong length. A route has one row for each column, the first and the last included.",
};

pub const ROUTE_MISMATCH: Mistake = Mistake {
    id: "route-mismatch",
    message: "Your costs are right, but the routes are not the ones that cost that much. Recover the route from the choices that gave the cost: from the exit, step each time to the touching row that it came from.",
};

pub const NO_WRAP: Mistake = Mistake {
    id: "no-wraparound",
    message: "Your answers are the best routes that never wrap. Are row 0 and the last row neighbours in your code?",
};

pub const HALF_WRAP: Mistake = Mistake {
    id: "one-way-wraparound",
    message: "Your routes wrap in one direction only. Row 0 must lead to the last row, and the last row to row 0.",
};

pub const MISSING_MOVE: Mistake = Mistake {
    id: "missing-move",
    message: "Your answers are the best routes that never make one of the three moves. Do you try up, the same row and down?",
};

pub const FIXED_START: Mistake = Mistake {
    id: "fixed-start-row",
    message: "Your answers are the best routes from one fixed row. A route may start in any row of the first column.",
};

pub const ROW_BY_ROW: Mistake = Mistake {
    id: "filled-row-by-row",
    message: "Your costs are those of a table filled row by row, which reads cells that are not filled yet. Finish each column before you start the next.",
};

pub const DEAREST: Mistake = Mistake {
    id: "dearest-route",
    message: "Your answers are the dearest routes, not the cheapest. Is a comparison the wrong way round?",
};

pub const COLUMN_LEFT_OUT: Mistake = Mistake {
    id: "column-left-out",
    message: "Your costs leave out the first or the last column. Check your base case and the ends of your loops.",
};

pub const GREEDY: Mistake = Mistake {
    id: "greedy",
    message: "Your routes always take the lightest next cell. A heavier cell can lead to a cheaper rest: compare the costs of whole routes, not single weights.",
};

pub const WRONG_EXIT: Mistake = Mistake {
    id: "wrong-exit-row",
    message: "Your route is the best one for the row that you pick at the end, but that row is not the cheapest. Compare every row of the finished column with the best so far.",
};

pub const BROKEN_MINIMUM: Mistake = Mistake {
    id: "broken-minimum",
    message: "Given three cells to choose from, your code does not always take the cheapest. Try your minimum of three by hand on every order, and with two of them equal.",
};
