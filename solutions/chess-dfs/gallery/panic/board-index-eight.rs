//! Backtracking DFS that indexes an 8x8 array with 1-based squares, so it panics on row or column 8.
//! mistake: board-edge
//! band: 55-80

use puzzles::chess::Square;

struct Board {
    on_path: [[bool; 8]; 8],
    goal: Square,
    total: u64,
}

impl Board {
    fn visit(&mut self, s: Square) {
        if s.x > self.goal.x || s.y > self.goal.y {
            return;
        }
        if self.on_path[s.x][s.y] {
            return;
        }
        self.on_path[s.x][s.y] = true;
        if s == self.goal {
            self.total += 1;
        } else {
            self.visit(s.right());
            self.visit(s.up());
        }
        self.on_path[s.x][s.y] = false; // backtrack
    }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut b = Board { on_path: [[false; 8]; 8], goal: to, total: 0 };
    b.visit(from);
    b.total
}
