//! The exercises that are set on this problem, with their parts and hints.

use crate::technique::DepthFirst;
use crate::{Chess, mistakes};
use problem::{Exercise, Part};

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
            checks: &["examples", "correctness", "technique"],
            mistakes: &[mistakes::FORMULA_OR_TABLE, mistakes::BREADTH_FIRST],
            explains: |_, _| false,
            hints: &[DRAW_THE_TREE, END_A_BRANCH, USE_A_STACK],
        },
        Part {
            name: "stop early",
            checks: &["correctness", "efficiency", "technique"],
            mistakes: &[mistakes::SLOW],
            explains: |_, _| false,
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

const DRAW_THE_TREE: &str = "Draw the paths from (1 1) to (3 2) as a tree, with one branch for each move. Which places in the tree do you need to count?";
const END_A_BRANCH: &str = "From each square there are two moves: right and up. A branch that reaches the target counts 1. A branch whose x or y is larger than the target's counts 0. Both kinds of branch end there.";
const USE_A_STACK: &str = "Push the start square onto a `Vec`. Then repeat: pop a square, and count it if it is the target. If it is not, push the square to its right and the square above it, but not one that has gone past the target.";
const STOP_EARLY: &str = "No move goes left or down. So when a square's x or y is larger than the target's, end that branch. Keep only a count: you do not need to store or compare the paths.";
const COUNT_EVERY_PATH: &str = "Follow your code by hand from (1 1) to (2 2). It must reach (2 2) twice: once from (2 1), and once from (1 2). What stops it the second time?";
const COUNT_FROM_ONE: &str = "A square with x = 8 or y = 8 is still on the board. You need no array for the board: compare each square with the target.";
