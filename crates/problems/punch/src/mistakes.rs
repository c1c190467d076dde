//! The punch mistakes that have a name, and the answers that some of them give.

use crate::oracle::{Offset, Rules, WALKS, true_reach};
use problem::Mistake;

pub const SWEEPS: Mistake = Mistake::new(
    "repeated-sweeps",
    "A long, winding walk takes far too much work, and your code takes nothing from a queue. Do you go over the whole town again and again until nothing changes? Put only the cells that got a lower count in a deque.",
);

pub const OFF_THE_EDGE: Mistake = Mistake::new(
    "off-the-edge",
    "Your code reads outside the town, or outside a table. Before you use a neighbour, or a cell that a punch reaches, compare it with all four edges. Also check the size of your tables.",
);

pub const FULL_BLOCK: Mistake = Mistake::new(
    "punch-reaches-corners",
    "Your punch reaches the whole 5x5 block around the walker. That is too far. Can a 2x2 square that is next to the walker contain a corner of that block?",
);

pub const ONE_WALL: Mistake = Mistake::new(
    "one-wall-a-punch",
    "Your punch opens only one cell. A punch opens a whole 2x2 square, so it can take you through more than one wall.",
);

pub const TOO_SHORT: Mistake = Mistake::new(
    "punch-too-short",
    "You use too many punches where a punch must reach as far as it can. A punch reaches the whole 3x3 block around the wall that is next to you, on every side of that wall.",
);

pub const TOO_LONG: Mistake = Mistake::new(
    "punch-too-long",
    "Your answers are too low in towns that need punches. Does your punch reach too far, or is a punch sometimes free? A punch costs 1, and reaches the 3x3 block around a wall that is next to you.",
);

pub const LOPSIDED: Mistake = Mistake::guessed(
    "punch-lopsided",
    "You use too many punches in some towns, and not in similar ones. Some way through is missed. Check that walks and punches reach as far as they should in all four directions, and that the search does not stop too early.",
);

pub const MISSING_DIRECTION: Mistake = Mistake::new(
    "missing-direction",
    "Your walker never goes in one of the four directions. A free walk may need to go up or left too.",
);

pub const DIAGONAL: Mistake = Mistake::new(
    "diagonal-walk",
    "Your walker can move diagonally. The only moves are up, down, left and right.",
);

pub const SETTLED_EARLY: Mistake = Mistake::guessed(
    "settled-too-early",
    "You use punches where there is a free walk, so your search misses that walk. Either it skips an open neighbour, or it keeps the first count that it finds for a cell, although a lower one can come later.",
);

pub const OFF_BY_ONE: Mistake = Mistake::new(
    "off-by-one",
    "Every answer is exactly 1 too high. You need no punch to reach the first cell.",
);

pub const NEVER_PUNCHES: Mistake = Mistake::new(
    "never-punches",
    "You find every free walk, but no way through a town that needs a punch. Add a second kind of move, which costs 1 and goes through walls.",
);

pub const DIJKSTRA: Mistake = Mistake::new(
    "priority-queue",
    "Your code takes its work from a priority queue, as Dijkstra's algorithm does. With costs of only 0 and 1, a deque keeps the same order without one: free moves at the front, punches at the back.",
);

pub const OUT_OF_ORDER: Mistake = Mistake::new(
    "out-of-order",
    "Your code does not take cells in order of cost, so in a winding town it works on each cell many times. Take cells from the front of a deque. Add free moves at the front, and punches at the back.",
);

pub const SMALL_COUNTS: Mistake = Mistake::new(
    "counts-too-small",
    "Your count is too low, or too large for its type, in a town that needs hundreds of punches. Is it a `u8`, or is your \"infinity\" too small? Use `usize` and `usize::MAX`.",
);

pub const ONE_SWEEP: Mistake = Mistake::new(
    "one-sweep",
    "Your code goes over the town in a fixed order, so it misses a free walk that turns up or left. That is not a search yet. Keep a deque of the cells that you have reached, and work on those.",
);

/// The same mistake, where the panic shows its cause.
pub const BELOW_ZERO: Mistake = Mistake {
    message: "A `usize` cannot go below 0, so `row - 1` panics in row 0, before you can test the result. Test `row > 0` first, or use `row.checked_add_signed(-1)` (see \"Numbers\" in docs/rust.md).",
    ..OFF_THE_EDGE
};

/// Which offsets a punch reaches.
type Reach = fn(Offset) -> bool;

/// Rules, and the mistakes that they stand for, each with the rules that have it alone.
pub struct WrongRules {
    pub rules: Rules,
    pub mistakes: Vec<(Mistake, Rules)>,
}

/// Every way of walking, with every reach of a punch.
pub fn wrong_rules() -> Vec<WrongRules> {
    let around_walker = |(down, right): Offset| down.abs() < 2 && right.abs() < 2;
    let reaches: [(Option<Mistake>, Reach); 4] = [
        (None, true_reach),
        (Some(FULL_BLOCK), |_| true),
        (Some(ONE_WALL), |offset| WALKS.contains(&offset)),
        (Some(TOO_SHORT), around_walker),
    ];
    let mut ways_to_walk =
        vec![(None, WALKS.to_vec()), (Some(DIAGONAL), Rules::reaching(around_walker).punches)];
    for missing in [&WALKS[2..], &WALKS[2..3], &WALKS[3..]] {
        ways_to_walk.push((
            Some(MISSING_DIRECTION),
            WALKS.into_iter().filter(|walk| !missing.contains(walk)).collect(),
        ));
    }

    let mut all = Vec::new();
    for (walk_mistake, walks) in &ways_to_walk {
        // Without some steps, a punch may or may not still face that way.
        let faces = |(down, right): Offset| {
            walks.iter().any(|walk| walk.0.abs_diff(down) <= 1 && walk.1.abs_diff(right) <= 1)
        };
        for (reach_mistake, reach) in reaches {
            for faces_any_way in [true, false] {
                let walking = |reach: Reach| {
                    Rules::reaching(|offset| reach(offset) && (faces_any_way || faces(offset)))
                        .walking(walks)
                };
                let mut mistakes =
                    Vec::from_iter(walk_mistake.map(|mistake| (mistake, walking(true_reach))));
                mistakes.extend(reach_mistake.map(|mistake| (mistake, Rules::reaching(reach))));
                all.push(WrongRules { rules: walking(reach), mistakes });
            }
        }
    }
    all
}
