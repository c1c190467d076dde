//! Skips squares that it has been to, and returns a variable that nothing changes.
//! mistake: visited-set
//! band: 25-45

use puzzles::chess::Square;

struct Search {
    target: Square,
    found: u64,
    marked: [[bool; 10]; 10],
}

impl Search {
    fn visit(&mut self, square: Square) {
        if square.x > 8 || square.y > 8 {
            return;
        }
        if self.marked[square.x][square.y] {
            return;
        }
        self.marked[square.x][square.y] = true;
        if square == self.target {
            self.found += 1;
        }
        self.visit(square.right());
        self.visit(square.up());
    }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let found = 0;
    Search { target: to, found, marked: [[false; 10]; 10] }.visit(from);
    found
}
