//! The chessboard mistakes that have a name.

use crate::Mistake;

pub const OVERFLOW: Mistake = Mistake {
    id: "32-bit-factorial",
    message: "You are right until a trip has 13 steps, and 13! is the first factorial that does not fit in 32 bits. Walking each path needs no large number.",
};

pub const BOARD_EDGE: Mistake = Mistake {
    id: "board-edge",
    message: "Your code goes wrong at row or column 8. Squares count from 1 to 8, but an array of 8 is indexed from 0 to 7.",
};

pub const VISITED: Mistake = Mistake {
    id: "visited-set",
    message: "Your search counts only one or two arrivals at the target, however far it is. Does it stop at the first, or skip squares that were visited before? Every arrival is a different path.",
};

pub const ONE_PATH: Mistake = Mistake {
    id: "one-path-only",
    message: "Your search walks one path to the target, and no other. From each square, do you try both right and up, or only the first that is possible?",
};

pub const DIAGONAL: Mistake = Mistake {
    id: "diagonal-step",
    message: "Your answers count paths that may also step diagonally. A step goes right or up, never both.",
};

pub const FIXED_START: Mistake = Mistake {
    id: "start-ignored",
    message: "Your answers are the paths from (1 1), whatever the start. Begin at `from`.",
};

pub const OFF_BY_ONE: Mistake = Mistake {
    id: "off-by-one",
    message: "Your answers are those for a target one square off. Check where your search stops: `<` or `<=`?",
};

pub const COUNTS_SQUARES: Mistake = Mistake {
    id: "counts-steps",
    message: "Your answers count the squares that the search passes through. Count only its arrivals at the target.",
};

pub const UNBOUNDED: Mistake = Mistake {
    id: "no-bound",
    message: "Your search never ends, even for the shortest trip. `right()` and `up()` go on past the board: give up on a square that has passed the target.",
};

pub const FORMULA_OR_TABLE: Mistake = Mistake {
    id: "formula-or-table",
    message: "Your work does not grow with the number of paths, so they are not being walked: a formula, a table or a memo counts them. This exercise asks for a depth-first search that walks each one.",
};

pub const BREADTH_FIRST: Mistake = Mistake {
    id: "breadth-first",
    message: "Your search is breadth first: it keeps every unfinished path at once, as a queue does. A depth-first search finishes one path before it starts the next. Take squares from the end that you add them to.",
};

pub const SLOW: Mistake = Mistake {
    id: "slow-on-long-trips",
    message: "Your code is too slow on long trips, which have thousands of paths. Does it compare each path with the earlier ones, or go on past the target? No path can be found twice, so counting them is enough.",
};
