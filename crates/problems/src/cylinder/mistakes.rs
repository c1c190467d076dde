//! The cylinder mistakes that have a name.

use crate::Mistake;

pub const NO_MEMO: Mistake = Mistake {
    id: "no-memo",
    message: "The work explodes with the number of columns, as when the same cells are solved again and again. Is each result stored, and looked up before it is worked out again?",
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
    message: "Your code reads one place past the last row. On a cylinder, the row after the last is row 0.",
};

pub const INFINITY_OVERFLOWS: Mistake = Mistake {
    id: "infinity-overflows",
    message: "A sum overflows even with tiny weights. Is a weight added to a cell that still holds your \"infinity\"? Every cell must be filled before it is read.",
};

pub const NARROW_SUMS: Mistake = Mistake {
    id: "32-bit-sums",
    message: "Your code goes wrong once a sum passes two billion, up or down. Are costs kept in 32 bits? Use `i64` throughout.",
};

pub const SMALL_INFINITY: Mistake = Mistake {
    id: "infinity-too-small",
    message: "Your code goes wrong once the costs get large. Does a search for the least start from a number that real costs can reach? Start from `i64::MAX`, or from the first candidate.",
};

pub const NEGATIVE_WEIGHTS: Mistake = Mistake {
    id: "negative-weights",
    message: "Your code goes wrong once a weight is zero or negative. Does it assume that a cost is above 0, or that it only grows along a route?",
};

pub const ROWS_REVERSED: Mistake = Mistake {
    id: "rows-reversed",
    message: "Your routes run backwards. After tracing back from the last column, reverse the rows.",
};

pub const ROWS_FROM_ONE: Mistake = Mistake {
    id: "rows-from-one",
    message: "Each row in your routes is 1 too high. Rows count from 0.",
};

pub const DIGIT_STRING: Mistake = Mistake {
    id: "route-as-digits",
    message: "Your routes go wrong once a row number has two digits. Is the route kept as a string of digits? Keep a `Vec<usize>`.",
};

pub const ROUTE_LENGTH: Mistake = Mistake {
    id: "route-length",
    message: "Where your cost is right, your route can have the wrong length. A route has one row for each column, the first and the last included.",
};

pub const ROUTE_MISMATCH: Mistake = Mistake {
    id: "route-mismatch",
    message: "Where your cost is right, your route is not always one that costs that much. Recover the route from the choices that gave the cost: from the exit, step each time to the touching row that it came from.",
};

pub const NO_WRAP: Mistake = Mistake {
    id: "no-wraparound",
    message: "Your costs are those of routes that never wrap. Are row 0 and the last row neighbours in your code?",
};

pub const HALF_WRAP: Mistake = Mistake {
    id: "one-way-wraparound",
    message: "Your routes wrap in one direction only. Row 0 must lead to the last row, and the last row to row 0.",
};

pub const MISSING_MOVE: Mistake = Mistake {
    id: "missing-move",
    message: "Your costs are those of routes that never make one of the three moves. Do you try up, the same row and down?",
};

pub const FIXED_START: Mistake = Mistake {
    id: "fixed-start-row",
    message: "Your costs are those of the best routes from one fixed row. A route may start in any row of the first column.",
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
    message: "Your costs are those of always taking the lightest next cell. A heavier cell can lead to a cheaper rest: compare the costs of whole routes, not single weights.",
};

pub const WRONG_EXIT: Mistake = Mistake {
    id: "wrong-exit-row",
    message: "The row that you pick at the end is not always the cheapest. Compare every row of the finished column with the best so far.",
};

pub const BROKEN_MINIMUM: Mistake = Mistake {
    id: "broken-minimum",
    message: "Given three cells to choose from, your code does not always take the cheapest. Try your minimum of three by hand on every order, and with two of them equal.",
};

pub const UNFINISHED: Mistake = Mistake {
    id: "unfinished",
    message: "A `todo!()` is still in your code, and was reached. If only the route is left to do, return `rows: Vec::new()` for now: right costs earn marks without it.",
};

pub const NO_BASE_CASE: Mistake = Mistake {
    id: "no-base-case",
    message: "Your calls go one deeper for each column, and then crash, even when there is only one column. Is there a base case, which answers for the end column without asking for another?",
};

pub const ROUTE_MISSING: Mistake = Mistake {
    id: "route-missing",
    message: "Your route is empty. Store with each cost the row that it came from, and follow those rows back from the exit.",
};

pub const COST_MISADDED: Mistake = Mistake {
    id: "cost-misadded",
    message: "Your routes are the cheapest, but the cost that you give is not their sum. Is a cell added twice, or left out?",
};

pub const COST_TOO_LOW: Mistake = Mistake {
    id: "cost-too-low",
    message: "Some of your costs are lower than any route costs. Is a cell read before it is filled, a weight left out, or a step taken between rows that do not touch?",
};

pub const STRAIGHT: Mistake = Mistake {
    id: "one-row-only",
    message: "Your costs are those of routes that stay in one row. From each cell a route may also move one row up or down.",
};

pub const COLUMN_MINIMA: Mistake = Mistake {
    id: "column-minima",
    message: "Your cost adds up the lightest cell of each column, wherever it is. A route moves at most one row from each column to the next.",
};

pub const FIRST_COLUMN_ONLY: Mistake = Mistake {
    id: "first-column-only",
    message: "Your cost is the lightest weight of column 0. Do you read the answer from the column that your table ends in?",
};

pub const TOO_TALL: Mistake = Mistake {
    id: "too-tall",
    message: "Your code crashes once a grid has more than ten rows. Is a row number kept as one digit, or does a table have a fixed size?",
};

pub const HEAP_FOR_TABLE: Mistake = Mistake {
    id: "priority-queue",
    message: "Your code takes its work from a priority queue, as Dijkstra's algorithm does. No queue is needed: a column depends only on the one before, so a table can be filled a column at a time.",
};
