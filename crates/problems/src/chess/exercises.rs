//! The exercises that are set on this problem.

use super::Chess;
use crate::{Exercise, Technique};

pub static DFS: Exercise = Exercise {
    name: "chess-dfs",
    suffix: "chess",
    aliases: &["chessboard", "dfs"],
    problem: &Chess,
    technique: Technique::WalksEachPath,
    template: include_str!("templates/chess-dfs.rs"),
    hints: &[
        "Draw the paths from (1 1) to (3 2) as a tree, with a branch for each step. What are you counting in it?",
        "From any square there are two ways on. A branch ends on the target, which counts 1, or past it, which counts 0.",
        "Push the start. Then pop a square, count it if it is the target, and push its right and upper neighbours unless they pass the target. Mark nothing as visited: a second arrival is another path.",
    ],
};
