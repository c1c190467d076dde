//! The board of `chess-dfs`.

use crate::trace::{Call, record};

/// A square of the 8x8 board. Both coordinates count from 1.
///
/// ```
/// use puzzles::chess::Square;
///
/// assert_eq!(Square { x: 1, y: 1 }.right().up(), Square { x: 2, y: 2 });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    pub x: usize,
    pub y: usize,
}

impl Square {
    /// The square at `x + 1`, which may be off the board.
    #[must_use]
    #[inline(never)]
    pub fn right(self) -> Square {
        record(Call::Right, self.x + 1, self.y);
        Square { x: self.x + 1, ..self }
    }

    /// The square at `y + 1`, which may be off the board.
    #[must_use]
    #[inline(never)]
    pub fn up(self) -> Square {
        record(Call::Up, self.x, self.y + 1);
        Square { y: self.y + 1, ..self }
    }
}
