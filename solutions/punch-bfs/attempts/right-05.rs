use puzzles::punch::Town;

/// A deque made of a ring of slots, which doubles when it is full.
struct Ring {
    slots: Vec<usize>,
    head: usize,
    len: usize,
}

impl Ring {
    fn grow(&mut self) {
        if self.len == self.slots.len() {
            self.slots.rotate_left(self.head);
            self.head = 0;
            self.slots.resize(self.len * 2, 0);
        }
    }
    fn add_first(&mut self, v: usize) {
        self.grow();
        self.head = (self.head + self.slots.len() - 1) % self.slots.len();
        self.slots[self.head] = v;
        self.len += 1;
    }
    fn add_last(&mut self, v: usize) {
        self.grow();
        let at = (self.head + self.len) % self.slots.len();
        self.slots[at] = v;
        self.len += 1;
    }
    fn remove_first(&mut self) -> usize {
        let v = self.slots[self.head];
        self.head = (self.head + 1) % self.slots.len();
        self.len -= 1;
        return v;
    }
}

pub fn min_punches(town: &Town) -> usize {
    let n = town.rows() as i32;
    let m = town.cols() as i32;
    let mut dist = vec![-1i32; (n * m) as usize];
    let mut ring = Ring { slots: vec![0; 8], head: 0, len: 0 };
    dist[0] = 0;
    ring.add_last(0);
    while ring.len > 0 {
        let v = ring.remove_first();
        let (mut a, mut b) = (0, 1);
        for _turn in 0..4 {
            (a, b) = (b, -a);
            // look ahead 1 or 2, and sideways -1, 0 or 1
            for (ahead, side) in [(1, 0), (1, -1), (1, 1), (2, -1), (2, 0), (2, 1)] {
                let r = v as i32 / m + a * ahead + b * side;
                let c = v as i32 % m + b * ahead - a * side;
                if r < 0 || c < 0 || r >= n || c >= m {
                    continue;
                }
                let u = (r * m + c) as usize;
                if ahead == 1 && side == 0 && !town.is_blocked(r as usize, c as usize) {
                    if dist[u] == -1 || dist[u] > dist[v] {
                        dist[u] = dist[v];
                        ring.add_first(u);
                    }
                } else if dist[u] == -1 || dist[u] > dist[v] + 1 {
                    dist[u] = dist[v] + 1;
                    ring.add_last(u);
                }
            }
        }
    }
    dist[(n * m - 1) as usize] as usize
}
