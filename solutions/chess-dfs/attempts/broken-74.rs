use puzzles::chess::Square;

struct Search {
    on_path: [[bool; 8]; 8],
    goal: Square,
    hits: u64,
}

impl Search {
    fn go(&mut self, s: Square) {
        if s.x > self.goal.x || s.y > self.goal.y {
            return;
        }
        if self.on_path[s.x][s.y] {
            return; // no cycles
        }
        if s == self.goal {
            self.hits += 1;
            return;
        }
        self.on_path[s.x][s.y] = true;
        self.go(s.right());
        self.go(s.up());
    }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut se = Search { on_path: [[false; 8]; 8], goal: to, hits: 0 };
    se.go(from);
    se.hits
}
