//! The exercises that are set on this problem.

use super::Punch;
use crate::{Exercise, Technique};

pub static BFS: Exercise = Exercise {
    name: "punch-bfs",
    suffix: "punch",
    aliases: &["punches", "bfs"],
    problem: &Punch,
    technique: Technique::NoRecursionOrPriorityQueue,
    template: include_str!("templates/punch-bfs.rs"),
    hints: &[
        "Do not track which walls are gone. Think of a punch as a move that costs 1, beside walking, which costs 0.",
        "Stand beside a wall, and draw every 2x2 square that holds it. Which cells could you be standing on after that one punch?",
        "One punch reaches the whole 3x3 block around the wall, whether those cells are open or not. Free steps go on the front of the deque, and punches on the back.",
        "A cell that was queued by a punch may later be reached for free. So keep its best count, and queue it again whenever that improves, in place of marking it visited.",
    ],
};
