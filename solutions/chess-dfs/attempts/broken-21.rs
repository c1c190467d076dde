use puzzles::chess::Square;

struct Stack {
    items: Vec<Square>,
}

impl Stack {
    fn push(&mut self, s: Square) { self.items.push(s); }
    fn pop(&mut self) -> Square { self.items.remove(self.items.len() - 1) }
    fn is_empty(&self) -> bool { self.items.len() == 0 }
}

fn children(s: Square) -> Vec<Square> {
    todo!()
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut stack = Stack { items: vec![] };
    let mut result = 0;
    stack.push(from);
    while !stack.is_empty() {
        let s = stack.pop();
        if s.x == to.x && s.y == to.x {
            result += 1;
        } else if s.x <= to.x && s.y <= to.y {
            for child in children(s) {
                stack.push(child);
            }
        }
    }
    result
}
