use puzzles::chess::Square;

struct King {
    target: Square,
    found: u8,
}

impl King {
    fn explore(&mut self, s: Square) {
        if s.x > self.target.x {
            return;
        }
        if s.y > self.target.y {
            return;
        }
        if s == self.target {
            self.found += 1;
            return;
        }
        self.explore(s.right());
        self.explore(s.up());
        self.explore(s.right().up());
    }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut king = King { target: to, found: 0 };
    king.explore(from);
    king.found as u64
}
