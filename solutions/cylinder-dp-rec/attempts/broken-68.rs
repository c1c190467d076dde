use puzzles::cylinder::{Cylinder, Route};

struct Snail<'a> {
    map: &'a Cylinder,
    known: Vec<bool>,
    value: Vec<i64>,
    prev: Vec<usize>,
}

impl Snail<'_> {
    fn id(&self, r: usize, c: usize) -> usize {
        c * self.map.rows() + r
    }

    fn reach(&mut self, r: usize, c: usize) -> i64 {
        let id = self.id(r, c);
        if self.known[id] {
            return self.value[id];
        }
        let here = self.map.weight(r, c);
        if c == 0 { return here; }
        let h = self.map.rows();
        let mut low = i64::MAX;
        for k in 0..3 {
            let p = (r + h - 1 + k) % h;
            let t = self.reach(p, c - 1);
            if t < low { low = t; self.prev[id] = p; }
        }
        self.known[id] = true;
        self.value[id] = low;
        low + here
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let size = grid.rows() * grid.cols();
    let mut s = Snail { map: grid, known: vec![false; size], value: vec![0; size], prev: vec![0; size] };
    let mut cost = i64::MAX;
    let mut r = 0;
    for e in 0..grid.rows() {
        let t = s.reach(e, grid.cols() - 1);
        if t < cost { cost = t; r = e; }
    }
    let mut rows = vec![0; grid.cols()];
    for c in (0..grid.cols()).rev() {
        rows[c] = r;
        r = s.prev[s.id(r, c)];
    }
    Route { cost, rows }
}
