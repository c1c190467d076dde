//! The hints, which pieces, parts and mistakes share.

pub const TABLE_AND_DEQUE: &str = "Make a table with the fewest punches known for each cell: 0 for the start, and `usize::MAX` for all the others. Put the start in a `VecDeque`. Then take cells from its front until it is empty.";
pub const WALK: &str = "A cell has four neighbours: up, down, left and right. Walking to an open one costs no punch. If that gives the neighbour a lower count than it has, store the count and add the neighbour to the deque.";
pub const STAY_INSIDE: &str = "A `usize` cannot go below 0, so `row - 1` panics in row 0 before you can test the result. Test `row > 0` first, or use `checked_add_signed`, as docs/rust.md shows. Also test that a row is less than `rows`, and a column less than `cols`. Do all these tests before you call `is_blocked`.";
pub const PUNCH_IS_A_MOVE: &str = "You do not need to remember which walls are gone. Think of a punch as a second kind of move. Walking costs 0, and a punch costs 1.";
pub const DRAW_A_PUNCH: &str = "On paper, stand next to a wall. Draw each of the four 2x2 squares that contain that wall. Which cells can you reach after one punch?";
pub const REACH: &str = "If a neighbour is a wall, one punch reaches every cell of the 3x3 block around that wall, open or not. Leave out the cells that are outside the town.";
pub const WHICH_END: &str = "Always take the cell at the front of the deque. Add a cell that you walk to at the front, and a cell that you punch to at the back. Then the cells with the fewest punches come out first.";
pub const IMPROVE: &str = "You may reach a cell by a punch first, and later by a free walk. So do not mark it as visited. Keep its lowest count, and add it to the deque again each time that the count gets lower.";
pub const READ_THE_GOAL: &str = "A cell's count can still get lower until the cell is taken from the deque. When is the count of the bottom-right cell final? Return it only then.";
