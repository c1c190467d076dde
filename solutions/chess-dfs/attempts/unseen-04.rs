use puzzles::chess::Square;

struct Search {
    stack: Vec<Square>,
    target: Square,
    paths: u64,
}

impl Search {
    fn too_far(&self, s: &Square) -> bool {
        if s.x > self.target.x {
            return true;
        }
        if s.y > self.target.x {
            return true;
        }
        false
    }

    fn run(&mut self) {
        while !self.stack.is_empty() {
            let current = *self.stack.last().unwrap();
            if current == self.target {
                self.paths += 1;
                self.stack.pop();
            } else if self.too_far(&current) {
                self.stack.pop();
            } else {
                self.stack.push(current.up());
                self.stack.push(current.right());
            }
        }
    }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut s = Search {
        stack: vec![from],
        target: to,
        paths: 0,
    };
    s.run();
    s.paths
}
