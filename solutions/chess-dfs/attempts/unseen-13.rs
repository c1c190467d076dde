use puzzles::chess::Square;

struct Counter {
    value: u64,
}

impl Counter {
    fn new() -> Self {
        Counter { value: 1 }
    }

    fn tick(&mut self) {
        self.value += 1;
    }
}

fn walk(mut k: Square, dest: &Square, c: &mut Counter) {
    if k == *dest {
        c.tick();
        return;
    }
    if k.x > dest.x {
        return;
    }
    if k.y > dest.y {
        return;
    }

    // right
    k = k.right();
    walk(k, dest, c);

    // up
    k = k.up();
    walk(k, dest, c);
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut c = Counter::new();
    walk(from, &to, &mut c);
    c.value
}
