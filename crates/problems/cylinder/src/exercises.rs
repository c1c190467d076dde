//! The exercises that are set on this problem, with their parts and hints.

use crate::hints::*;
use crate::pieces::{EXIT, FIRST_COLUMN, MEMO, NEIGHBOURS, ORDER, ROUTE, SMALLEST, has_right_cost};
use crate::technique::Table;
use crate::{Cylinder, mistakes};
use problem::pieces::Findings;
use problem::{
    CaseResult, Exercise, Mistake, NOT_RECURSIVE, Part, RECURSION, RatedTrial, Recursion,
};

pub static REC: Exercise = Exercise {
    name: "cylinder-dp-rec",
    suffix: "rec",
    aliases: &["recursive", "recursion"],
    problem: &Cylinder,
    method: &Table(Recursion::Required),
    template: include_str!("../templates/cylinder-dp-rec.rs"),
    difficulty: 2,
    parts: &[
        Part {
            name: "find the cost",
            pieces: &[&FIRST_COLUMN, &NEIGHBOURS, &SMALLEST, &EXIT],
            mistakes: &[NOT_RECURSIVE],
            is_spoilt: spoils_a_cost,
            hints: &[ASK_ABOUT_ONE_CELL, WRITE_BEST, WRAP],
        },
        Part {
            name: "add the memo",
            pieces: &[&MEMO],
            mistakes: &[NOT_RECURSIVE],
            is_spoilt: |trials, _| trials.iter().any(RatedTrial::is_too_slow),
            hints: &[WHY_A_MEMO, KEEP_A_MEMO],
        },
        FIND_THE_ROUTE,
    ],
    help: HELP,
};

pub static ITER: Exercise = Exercise {
    name: "cylinder-dp-iter",
    suffix: "nonrec",
    aliases: &[
        "nonrecursive",
        "nonrecursion",
        "norec",
        "norecursion",
        "notrec",
        "notrecursive",
        "iter",
        "iterative",
    ],
    problem: &Cylinder,
    method: &Table(Recursion::Forbidden),
    template: include_str!("../templates/cylinder-dp-iter.rs"),
    difficulty: 3,
    parts: &[
        Part {
            name: "find the cost",
            pieces: &[&FIRST_COLUMN, &NEIGHBOURS, &SMALLEST, &ORDER, &EXIT],
            mistakes: &[RECURSION],
            is_spoilt: spoils_a_cost,
            hints: &[FILL_BY_HAND, FILL_A_CELL, WRAP, COLUMNS_FIRST],
        },
        FIND_THE_ROUTE,
    ],
    help: HELP,
};

const FIND_THE_ROUTE: Part = Part {
    name: "find the route",
    pieces: &[&ROUTE],
    mistakes: &[],
    is_spoilt: |trials, findings| {
        trials.iter().any(|it| {
            it.is_wrong() && (it.result != CaseResult::Stopped || !findings.is_faulty(&MEMO))
        })
    },
    hints: &[KEEP_THE_ROW, WALK_BACK],
};

/// A run with no answer counts against the cost, unless a later piece is known to stop it.
fn spoils_a_cost(trials: &[RatedTrial], findings: &Findings) -> bool {
    let stops_later = findings.of(&ROUTE).is_stop();
    trials.iter().any(|it| match it.result {
        CaseResult::Stopped => !stops_later && !findings.is_faulty(&MEMO),
        CaseResult::Crashed => !stops_later,
        _ => !has_right_cost(it),
    })
}

const HELP: &[(&str, &[Mistake])] = &[
    (
        WRAP,
        &[
            mistakes::NO_WRAP,
            mistakes::HALF_WRAP,
            mistakes::ROW_ABOVE_ZERO,
            mistakes::ROW_BELOW_LAST,
            mistakes::MISSING_MOVE,
        ],
    ),
    (COLUMNS_FIRST, &[mistakes::ROW_BY_ROW, mistakes::INFINITY_OVERFLOWS]),
    (BEST_SO_FAR, &[mistakes::BROKEN_MINIMUM, mistakes::WRONG_EXIT, mistakes::MOST_EXPENSIVE]),
    (ANY_COST, &[mistakes::SUMS_IN_32_BITS, mistakes::SMALL_INFINITY, mistakes::NEGATIVE_WEIGHTS]),
    (NOT_KNOWN_YET, &[mistakes::ZERO_SENTINEL, mistakes::SENTINEL]),
    (WALK_BACK, &[mistakes::ROWS_REVERSED, mistakes::ROUTE_LENGTH]),
];
