//! The pieces of a search that counts paths, and how they are read from runs.
//!
//! `walk.rs` finds the square of each turn of the search. The other files judge the pieces.

mod counting;
mod moves;
mod walk;

use problem::pieces::{Action, Fault, Findings, Outline, Piece, Pieces, Run, Search};
use problem::{CaseResult, Grid, RatedTrial};

use crate::Trip;
use crate::hints::*;
use crate::mistakes::*;
use crate::technique::DepthFirst;
use walk::Walk;

pub static START: Piece = Piece {
    name: "start",
    title: "the start",
    rule: "The search begins at the square `from`.",
    points: 7,
    points_for_trying: 3,
    mistakes: &[FIXED_START],
    hints: &[DRAW_THE_TREE, BEGIN_AT_FROM],
};

pub static MOVES: Piece = Piece {
    name: "moves",
    title: "both moves from each square",
    rule: "From each square, the search tries one step right, and also one step up.",
    points: 14,
    points_for_trying: 7,
    mistakes: &[ONE_PATH, DIAGONAL],
    hints: &[DRAW_THE_TREE, USE_A_STACK],
};

pub static BOUND: Piece = Piece {
    name: "bound",
    title: "the stop past the target",
    rule: "A branch ends as soon as its x or its y is larger than the target's, and no sooner.",
    points: 12,
    points_for_trying: 6,
    mistakes: &[UNBOUNDED, BOARD_EDGE, SLOW],
    hints: &[END_A_BRANCH, STOP_EARLY],
};

pub static ARRIVALS: Piece = Piece {
    name: "arrivals",
    title: "the count of arrivals",
    rule: "Each arrival at the target is one more path, even through squares that other paths have used.",
    points: 13,
    points_for_trying: 6,
    mistakes: &[VISITED, COUNTS_SQUARES],
    hints: &[COUNT_EVERY_PATH, END_A_BRANCH],
};

pub static RESULT: Piece = Piece {
    name: "result",
    title: "the result",
    rule: "The function returns the number of arrivals.",
    points: 7,
    points_for_trying: 3,
    mistakes: &[],
    hints: &[HAND_IT_BACK],
};

/// More than one path to the first sample's target has.
const LEAST_MOVES: u64 = 12;
/// As many as one such path has.
const LEAST_TURNS: usize = 5;

static ALL: [&Piece; 5] = [&START, &MOVES, &BOUND, &ARRIVALS, &RESULT];

impl Pieces for DepthFirst {
    fn list(&self) -> &'static [&'static Piece] {
        &ALL
    }

    /// They are near the far corner, so that a search which goes to the board's edge ends soon.
    fn samples(&self) -> Vec<Grid> {
        [[5, 3, 7, 6], [3, 5, 6, 7], [6, 6, 8, 8]].map(|trip| Trip::new(trip).grid()).into()
    }

    fn reads_any_input(&self) -> bool {
        false
    }

    fn needs_details(&self) -> bool {
        true
    }

    fn read(&self, runs: &[Run], outline: &Outline) -> Findings {
        let mut findings = Findings::unseen(&ALL);
        let stands_still = runs[0].without_a_second_call(outline).map(|call| {
            Fault::new("starts a search that never leaves its first square")
                .at(&runs[0], call, None)
        });
        if let Some(fault) = runs[0].without_a_turn(outline).or(stands_still) {
            findings.wrong(&START, fault);
            return Findings { is_begun: true, ..findings };
        }
        let walks = Walk::of_all(runs);
        if walks.is_empty() {
            // The squares may be kept where no note sees them.
            let run = &runs[0];
            let turns = Search::of(run).map_or(0, |search| search.turns.len());
            let pushes = run.events().iter().filter(|it| matches!(it.action(), Action::Push(_)));
            // A loop that only fills a list, and decides nothing, is no search.
            let decides = run.events().iter().any(|it| it.action() == Action::Test);
            findings.is_begun = turns >= LEAST_TURNS
                || decides && pushes.count() >= LEAST_TURNS
                || run.looks >= LEAST_MOVES;
            if let Some(mut stop) =
                run.stop(outline).filter(|stop| findings.is_begun || !stop.is_endless)
            {
                // The loop shows that something is wrong inside it, and not where.
                if let Some(line) = stop.fault.line.filter(|&it| outline.starts_loop(it)) {
                    stop.fault.does = format!("never leaves the loop on line {line}");
                    stop.fault.line = None;
                }
                findings.stopped(if findings.is_begun { &MOVES } else { &START }, stop);
            } else if let Some(fault) = run.without_work().filter(|_| !findings.is_begun) {
                findings.missing(&MOVES, fault);
            }
            return findings;
        }
        findings.is_begun = true;
        moves::judge(&walks, outline, &mut findings);
        for walk in &walks {
            counting::judge(walk, outline, &mut findings);
        }
        findings
    }

    fn proved(&self, trials: &[RatedTrial]) -> Vec<&'static Piece> {
        if problem::ordinary(trials).iter().any(|it| !it.trial.passed) {
            Vec::new()
        } else if trials.iter().any(|it| it.result == CaseResult::Stopped) {
            vec![&START, &MOVES, &ARRIVALS, &RESULT]
        } else {
            ALL.to_vec()
        }
    }
}
