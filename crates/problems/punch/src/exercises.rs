//! The exercises that are set on this problem, with their parts and hints.

use crate::hints::*;
use crate::pieces::{ANSWER, PUNCH, QUEUE, START, WALKS};
use crate::technique::InOrderOfCost;
use crate::{Punch, mistakes};
use problem::pieces::Findings;
use problem::{Exercise, Part, RECURSION, RatedTrial};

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
            pieces: &[&START, &WALKS, &ANSWER],
            mistakes: &[mistakes::ONE_SWEEP],
            is_spoilt: spoils_a_walk,
            hints: &[TABLE_AND_DEQUE, WALK],
        },
        Part {
            name: "punch",
            pieces: &[&PUNCH],
            mistakes: &[],
            is_spoilt: |trials, findings| {
                !findings.is_faulty(&QUEUE) && trials.iter().any(RatedTrial::is_wrong)
            },
            hints: &[PUNCH_IS_A_MOVE, DRAW_A_PUNCH, REACH],
        },
        Part {
            name: "keep the order",
            pieces: &[&QUEUE],
            mistakes: &[RECURSION],
            is_spoilt: |trials, _| trials.iter().any(|it| !it.trial.passed),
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

/// A later piece can make the answer wrong in a town that needs no punch. Whose fault a crash is
/// cannot be so sure.
fn spoils_a_walk(trials: &[RatedTrial], findings: &Findings) -> bool {
    let has_excuse = findings.is_faulty(&PUNCH) || findings.is_faulty(&QUEUE);
    trials.iter().any(|it| {
        it.trial.case.expected == [0]
            && it.is_wrong()
            && (!has_excuse || it.trial.answer().is_none())
    })
}
