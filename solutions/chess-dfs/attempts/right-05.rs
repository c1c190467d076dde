use puzzles::chess::Square;
use std::collections::HashSet;

struct Explorer {
    goal: Square,
    on_path: [[bool; 10]; 10],
    path: Vec<Square>,
    all: HashSet<Vec<Square>>,
}

impl Explorer {
    fn enter(&mut self, s: Square) {
        if s.x > self.goal.x || s.y > self.goal.y || self.on_path[s.x][s.y] {
            return;
        }
        self.on_path[s.x][s.y] = true;
        self.path.push(s);
        if s == self.goal {
            self.all.insert(self.path.clone());
        } else {
            self.enter(s.right());
            self.enter(s.up());
        }
        self.path.pop();
        self.on_path[s.x][s.y] = false;
    }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut e = Explorer { goal: to, on_path: [[false; 10]; 10], path: vec![], all: HashSet::new() };
    e.enter(from);
    e.all.len() as u64
}
