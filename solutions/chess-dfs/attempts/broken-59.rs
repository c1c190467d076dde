use puzzles::chess::Square;
use std::collections::VecDeque;

fn arrived(p: Square, t: Square) -> bool {
    p.x == t.x || p.y == t.y
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    // reused from my punch code
    let mut deque: VecDeque<Square> = VecDeque::new();
    let start = Square { x: 1, y: 1 };
    deque.push_back(start);
    let mut counter = 0;

    while let Some(p) = deque.pop_front() {
        if arrived(p, to) {
            counter += 1;
        }
        for n in [p.right(), p.up()] {
            if n.x <= to.x && n.y <= to.y {
                deque.push_back(n);
            }
        }
    }
    println!("{:?} -> {:?} = {}", from, to, counter);
    counter
}
