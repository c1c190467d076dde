use puzzles::chess::Square;

struct Stack {
    items: Vec<Square>,
}

impl Stack {
    fn new() -> Stack { Stack { items: vec![] } }
    fn put(&mut self, s: Square) { self.items.push(s) }
    fn take(&mut self) -> Square {
        let top = self.items[self.items.len() - 1];
        top
    }
    fn empty(&self) -> bool { self.items.len() == 0 }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut s = Stack::new();
    let mut total = 0;
    s.put(from);
    while !s.empty() {
        let cur = s.take();
        if cur == to {
            total += 1;
        } else {
            if cur.x < to.x { s.put(cur.right()); }
            if cur.y < to.x { s.put(cur.up()); }
        }
    }
    total
}
