//! The chessboard, by depth-first search. The task is in this exercise's README.md.

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut on_path = vec![vec![false; 8]; 8];
    let mut counter: u64 = 0;
    backtrack(from, to, &mut on_path, &mut counter, 0);
    counter
}

fn backtrack(pos: Square, to: Square, on_path: &mut Vec<Vec<bool>>, counter: &mut u64, depth: i32) {
    //println!("{} {:?}", depth, pos);
    if pos.x > to.x || pos.y > to.y {
        return;
    }
    if on_path[pos.x][pos.y] == true {
        return;
    }
    if pos == to {
        *counter += 1;
        return;
    }
    on_path[pos.x][pos.y] = true;
    backtrack(pos.up(), to, on_path, counter, depth + 1);
    backtrack(pos.right(), to, on_path, counter, depth + 1);
}
