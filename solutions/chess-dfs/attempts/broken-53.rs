use puzzles::chess::Square;

struct King {
    target: Square,
    stack: Vec<Square>,
    tally: u64,
}

impl King {
    fn options(&self, s: Square) -> Vec<Square> {
        let all = vec![s.right(), s.up(), s.right().up()];
        all.into_iter().filter(|m| m.x <= self.target.x && m.y <= self.target.y).collect()
    }

    fn step(&mut self) -> bool {
        match self.stack.pop() {
            None => false,
            Some(s) => {
                self.tally += 1;
                if s != self.target {
                    let mut more = self.options(s);
                    self.stack.append(&mut more);
                }
                true
            }
        }
    }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut k = King { target: to, stack: vec![from], tally: 0 };
    while k.step() {}
    k.tally
}
