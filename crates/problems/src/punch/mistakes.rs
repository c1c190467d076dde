//! The punch mistakes that have a name.

use crate::Mistake;

pub const SWEEPS: Mistake = Mistake {
    id: "repeated-sweeps",
    message: "A long, winding walk takes far too much work, and your code takes nothing from a queue. Do you sweep the whole town until nothing changes? Queue just the cells that improved.",
};

pub const OFF_THE_EDGE: Mistake = Mistake {
    id: "off-the-edge",
    message: "Your code reaches past the edge of the town, or of a table. Check each neighbour, and each cell that a punch reaches, against all four edges before you use it.",
};

pub const FULL_BLOCK: Mistake = Mistake {
    id: "punch-reaches-corners",
    message: "Your answers are those of a punch that reaches the whole 5x5 block around the walker. Can any 2x2 square that you stand beside hold a corner of that block?",
};

pub const ONE_WALL: Mistake = Mistake {
    id: "one-wall-a-punch",
    message: "Your answers are those of a punch that opens one cell. One punch opens a whole 2x2 square, so it can carry you through more than one wall.",
};

pub const TOO_SHORT: Mistake = Mistake {
    id: "punch-too-short",
    message: "You pay too much where a punch must reach as far as it can. It opens a 2x2 square beside you, so it reaches the whole 3x3 block around the wall, on every side of it.",
};

pub const TOO_LONG: Mistake = Mistake {
    id: "punch-too-long",
    message: "Your answers are too low where punches are needed. Does your punch reach too far? It reaches the 3x3 block around a wall that is one step from you.",
};

pub const LOPSIDED: Mistake = Mistake {
    id: "punch-lopsided",
    message: "You find some of the furthest moves that a punch allows, and miss others. Check its reach up, down, left and right, and to both sides of each.",
};

pub const MISSING_DIRECTION: Mistake = Mistake {
    id: "missing-direction",
    message: "Your answers are those of a walker who never goes in some direction. A free walk may need to go up or left too.",
};

pub const DIAGONAL: Mistake = Mistake {
    id: "diagonal-walk",
    message: "Your answers are those of a walker who can step diagonally. Only up, down, left and right are steps.",
};

pub const SETTLED_EARLY: Mistake = Mistake {
    id: "settled-too-early",
    message: "You pay for punches where there is a free walk. Is a cell treated as done when it is first queued or reached? A cheaper way to it can turn up later, and free moves must be explored first.",
};

pub const OFF_BY_ONE: Mistake = Mistake {
    id: "off-by-one",
    message: "Every answer is exactly one too high. Reaching the first cell takes no punch.",
};

pub const NEVER_PUNCHES: Mistake = Mistake {
    id: "never-punches",
    message: "You find every free walk, and no way through a town that needs a punch. Is there a second kind of move, which costs 1 and goes through walls?",
};

pub const DIJKSTRA: Mistake = Mistake {
    id: "priority-queue",
    message: "Your code takes its work from a priority queue, as Dijkstra's algorithm does. With costs of only 0 and 1, a deque keeps the same order without one: free moves at the front, punches at the back.",
};

pub const OUT_OF_ORDER: Mistake = Mistake {
    id: "out-of-order",
    message: "Cells are not taken in order of cost, so on a winding town each is worked on again and again, as in a plain queue or a stack. Take from the front of a deque, and add free moves at the front and punches at the back.",
};

pub const SMALL_COUNTS: Mistake = Mistake {
    id: "counts-too-small",
    message: "Your count falls short, or overflows, on a town that needs hundreds of punches. Is it kept in a `u8`, or does \"infinity\" start too low? Use `usize` and `usize::MAX`.",
};
