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
    message: "Your search reaches the target only once or twice, however far it is. Do you skip squares that were visited before? A second arrival is a different path.",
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
