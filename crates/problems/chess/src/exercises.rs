//! The exercises that are set on this problem, with their parts and hints.

use crate::hints::*;
use crate::pieces::{ARRIVALS, BOUND, MOVES, RESULT, START};
use crate::technique::DepthFirst;
use crate::{Chess, mistakes};
use problem::{Exercise, Part, RatedTrial};

pub static DFS: Exercise = Exercise {
    name: "chess-dfs",
    suffix: "chess",
    aliases: &["chessboard", "dfs"],
    problem: &Chess,
    method: &DepthFirst,
    template: include_str!("../templates/chess-dfs.rs"),
    difficulty: 1,
    parts: &[
        Part {
            name: "count the paths",
            pieces: &[&START, &MOVES, &BOUND, &ARRIVALS, &RESULT],
            mistakes: &[mistakes::FORMULA_OR_TABLE, mistakes::BREADTH_FIRST],
            is_spoilt: |trials, _| trials.iter().any(RatedTrial::is_wrong),
            hints: &[DRAW_THE_TREE, END_A_BRANCH, USE_A_STACK],
        },
        Part {
            name: "stop early",
            pieces: &[&BOUND],
            mistakes: &[mistakes::FORMULA_OR_TABLE, mistakes::BREADTH_FIRST],
            is_spoilt: |trials, _| trials.iter().any(|it| !it.trial.passed),
            hints: &[STOP_EARLY],
        },
    ],
    help: &[
        (END_A_BRANCH, &[mistakes::UNBOUNDED, mistakes::OFF_BY_ONE, mistakes::COUNTS_SQUARES]),
        (COUNT_EVERY_PATH, &[mistakes::VISITED, mistakes::ONE_PATH]),
        (COUNT_FROM_ONE, &[mistakes::BOARD_EDGE]),
        (USE_A_STACK, &[mistakes::BREADTH_FIRST]),
    ],
};
