//! The pieces of a search through walls, and how they are read from runs.
//!
//! `moves.rs` works out which cells each turn of the search reaches, and at what cost. The other
//! files judge a piece or two each.

mod ends;
mod moves;
mod queue;
mod reach;

use problem::pieces::{Findings, Outline, Piece, Pieces, Run};
use problem::{CaseResult, Grid, RatedTrial};

use crate::cases::town;
use crate::hints::*;
use crate::mistakes::*;
use crate::technique::InOrderOfCost;
use moves::Spread;

pub static START: Piece = Piece {
    name: "start",
    title: "the start",
    rule: "The search begins at the top-left cell, which needs 0 punches. Every other cell has no count yet.",
    points: 8,
    points_for_trying: 3,
    mistakes: &[OFF_BY_ONE],
    hints: &[TABLE_AND_DEQUE],
};

pub static WALKS: Piece = Piece {
    name: "walks",
    title: "the four free walks",
    rule: "A step up, down, left or right to an open cell costs nothing. If that lowers the cell's count, the search goes on from there.",
    points: 15,
    points_for_trying: 9,
    mistakes: &[MISSING_DIRECTION, DIAGONAL, ONE_SWEEP],
    hints: &[WALK, STAY_INSIDE],
};

pub static PUNCH: Piece = Piece {
    name: "punch",
    title: "the reach and cost of a punch",
    rule: "A punch costs 1, and reaches the 3x3 block around a wall that is next to the walker.",
    points: 17,
    points_for_trying: 9,
    mistakes: &[NEVER_PUNCHES, ONE_WALL, TOO_SHORT, TOO_LONG, FULL_BLOCK, LOPSIDED],
    hints: &[PUNCH_IS_A_MOVE, DRAW_A_PUNCH, REACH],
};

pub static QUEUE: Piece = Piece {
    name: "queue",
    title: "the deque",
    rule: "Each time that a cell gets a lower count, it joins the deque: at the front after a walk, and at the back after a punch.",
    points: 13,
    points_for_trying: 8,
    mistakes: &[SETTLED_EARLY, OUT_OF_ORDER, DIJKSTRA, SWEEPS],
    hints: &[WHICH_END, IMPROVE],
};

pub static ANSWER: Piece = Piece {
    name: "answer",
    title: "the answer",
    rule: "The answer is the count of the bottom-right cell, once nothing can lower it.",
    points: 7,
    points_for_trying: 4,
    mistakes: &[],
    hints: &[READ_THE_GOAL],
};

static ALL: [&Piece; 5] = [&START, &WALKS, &PUNCH, &QUEUE, &ANSWER];

impl Pieces for InOrderOfCost {
    fn list(&self) -> &'static [&'static Piece] {
        &ALL
    }

    /// The first is square, so that a run with its rows and columns swapped goes on. In each, a free
    /// walk goes all four ways between thick walls, so that every side of a punch shows. The last needs no punch.
    fn samples(&self) -> Vec<Grid> {
        vec![
            town(
                ".........##/########.##/########.##/########.##/####.###.##/####.###.##/####.....##/###########/.##########/..####.####/.#####..##.",
            ),
            town(
                ".############/.############/.############/.####.....###/.########.###/.########.###/..........###/############./###########..",
            ),
            town("....#/.#.../.#.#./...#."),
        ]
    }

    fn reads_any_input(&self) -> bool {
        true
    }

    fn needs_details(&self) -> bool {
        false
    }

    fn read(&self, runs: &[Run], outline: &Outline) -> Findings {
        let mut findings = Findings::unseen(&ALL);
        if let Some(fault) = runs[0].without_a_turn(outline) {
            findings.wrong(&START, fault);
            return Findings { is_begun: true, ..findings };
        }
        let spreads = Spread::of_all(runs, outline);
        if spreads.is_empty() {
            ends::without_a_search(&runs[0], outline, &mut findings);
            return findings;
        }
        findings.is_begun = true;
        if ends::judge_start(&spreads, outline, &mut findings) {
            reach::judge_walks(&spreads, outline, &mut findings);
            reach::judge_punches(&spreads, outline, &mut findings);
        }
        queue::judge(&spreads, outline, &mut findings);
        for spread in &spreads {
            ends::judge_end(spread, &spreads, outline, &mut findings);
        }
        findings
    }

    fn proved(&self, trials: &[RatedTrial]) -> Vec<&'static Piece> {
        if problem::ordinary(trials).iter().any(|it| !it.trial.passed) {
            Vec::new()
        } else if trials.iter().any(|it| it.result == CaseResult::Stopped) {
            vec![&START, &WALKS, &PUNCH, &ANSWER]
        } else {
            ALL.to_vec()
        }
    }
}
