use puzzles::chess::Square;

struct Counter {
    target: Square,
    total: u64,
}

impl Counter {
    fn overshot(&self, s: Square) -> bool {
        s.x > self.target.x && s.y > self.target.y
    }

    fn explore(&mut self, s: Square) {
        if self.overshot(s) {
            return;
        }
        if s == self.target {
            self.total += 1;
        } else {
            self.explore(s.right());
            self.explore(s.up());
        }
    }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut c = Counter { target: to, total: 0 };
    c.explore(from);
    c.total
}
