//! The punch mistakes that have a name.

use crate::Mistake;

pub const SWEEPS: Mistake = Mistake {
    id: "repeated-sweeps",
    message: "Your answers are right, but a long, winding walk takes far too much work. Do you sweep the whole town until nothing changes? Queue just the cells that improved.",
};

pub const OFF_THE_EDGE: Mistake = Mistake {
    id: "off-the-edge",
    message: "Your code looks at a cell outside the town. Check each neighbour, and each cell that a punch reaches, against all four edges before you use it.",
};

pub const FULL_BLOCK: Mistake = Mistake {
    id: "punch-reaches-corners",
    message: "Your answers are those of a punch that reaches the whole 5x5 block around the walker. Can any 2x2 square that you stand beside hold a corner of that block?",
};

pub const ONE_WALL: Mistake = Mistake {
    id: "one-wall-a-punch",
    message: "Your answers count the walls that are crossed. One punch opens a whole 2x2 square, so it can carry you through more than one.",
};

pub const TOO_SHORT: Mistake = Mistake {
    id: "punch-too-short",
    message: "Your punch does not reach as far as a real one. It opens a 2x2 square beside you, so it reaches the whole 3x3 block around the wall, not around you.",
};

pub const TOO_LONG: Mistake = Mistake {
    id: "punch-too-long",
    message: "Your answers are too low where punches are needed: your punch reaches further than a real one. It reaches the 3x3 block around a wall that is one step from you.",
};

pub const LOPSIDED: Mistake = Mistake {
    id: "punch-lopsided",
    message: "Your punch reaches far enough in some directions and not in others. Check its reach up, down, left and right, and to both sides of each.",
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
