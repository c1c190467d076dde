//! The exercises that are set on this problem, with their parts and hints.

use crate::technique::InOrderOfCost;
use crate::{Punch, mistakes};
use problem::{Exercise, Part, RECURSION};

pub static BFS: Exercise = Exercise {
    name: "punch-bfs",
    suffix: "punch",
    aliases: &["punches", "bfs"],
    problem: &Punch,
    method: &InOrderOfCost,
    template: include_str!("../templates/punch-bfs.rs"),
    difficulty: 4,
    parts: &[
        Part {
            name: "walk",
            checks: &["correctness"],
            mistakes: &[mistakes::MISSING_DIRECTION, mistakes::DIAGONAL, mistakes::SETTLED_EARLY],
            explains: |_, _| false,
            hints: &[TABLE_AND_DEQUE, WALK],
        },
        Part {
            name: "punch",
            checks: &["examples", "correctness"],
            mistakes: &[
                mistakes::NEVER_PUNCHES,
                mistakes::ONE_WALL,
                mistakes::TOO_SHORT,
                mistakes::TOO_LONG,
                mistakes::FULL_BLOCK,
                mistakes::LOPSIDED,
                mistakes::SMALL_COUNTS,
            ],
            explains: |right, given| right != "0" && given.parse::<usize>().is_ok(),
            hints: &[PUNCH_IS_A_MOVE, DRAW_A_PUNCH, REACH],
        },
        Part {
            name: "keep the order",
            checks: &["correctness", "efficiency", "technique"],
            mistakes: &[mistakes::OUT_OF_ORDER, mistakes::DIJKSTRA, mistakes::SWEEPS, RECURSION],
            explains: |_, _| false,
            hints: &[WHICH_END, IMPROVE],
        },
    ],
    help: &[
        (STAY_INSIDE, &[mistakes::OFF_THE_EDGE]),
        (WALK, &[mistakes::MISSING_DIRECTION, mistakes::DIAGONAL]),
        (
            DRAW_A_PUNCH,
            &[
                mistakes::ONE_WALL,
                mistakes::TOO_SHORT,
                mistakes::TOO_LONG,
                mistakes::FULL_BLOCK,
                mistakes::LOPSIDED,
            ],
        ),
        (IMPROVE, &[mistakes::SETTLED_EARLY]),
    ],
};

const TABLE_AND_DEQUE: &str = "Make a table with the fewest punches known for each cell: 0 for the start, and `usize::MAX` for all the others. Put the start in a `VecDeque`. Then take cells from its front until it is empty.";
const WALK: &str = "A cell has four neighbours: up, down, left and right. Walking to an open one costs no punch. If that gives the neighbour a lower count than it has, store the count and add the neighbour to the deque.";
const STAY_INSIDE: &str = "A `usize` cannot go below 0, so `row - 1` panics in row 0 before you can test the result. Test `row > 0` first, or use `checked_add_signed`, as docs/rust.md shows. Also test that a row is less than `rows`, and a column less than `cols`. Do all these tests before you call `is_blocked`.";
const PUNCH_IS_A_MOVE: &str = "You do not need to remember which walls are gone. Think of a punch as a second kind of move. Walking costs 0, and a punch costs 1.";
const DRAW_A_PUNCH: &str = "On paper, stand next to a wall. Draw each of the four 2x2 squares that contain that wall. Which cells can you reach after one punch?";
const REACH: &str = "If a neighbour is a wall, one punch reaches every cell of the 3x3 block around that wall, open or not. Leave out the cells that are outside the town.";
const WHICH_END: &str = "Always take the cell at the front of the deque. Add a cell that you walk to at the front, and a cell that you punch to at the back. Then the cells with the fewest punches come out first.";
const IMPROVE: &str = "You may reach a cell by a punch first, and later by a free walk. So do not mark it as visited. Keep its lowest count, and add it to the deque again each time that the count gets lower.";
