//! Searches, but with a memo.
//! mistake: formula-or-table
//! band: 30-60

use std::collections::HashMap;

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    search(from, to, &mut HashMap::new())
}

fn search(from: Square, to: Square, memo: &mut HashMap<Square, u64>) -> u64 {
    if let Some(&known) = memo.get(&from) {
        return known;
    }
    let paths = if from.x > to.x || from.y > to.y {
        0
    } else if from == to {
        1
    } else {
        search(from.right(), to, memo) + search(from.up(), to, memo)
    };
    memo.insert(from, paths);
    paths
}
