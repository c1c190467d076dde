//! Right: two mutually recursive methods, a separate table of done flags, and a recursive walk back.
//! band: 100-100

use puzzles::cylinder::{Cylinder, Route};

struct Job<'a> {
    g: &'a Cylinder,
    done: Vec<Vec<bool>>,
    val: Vec<Vec<i64>>,
    parent: Vec<Vec<usize>>,
    calls: u64,
}

impl<'a> Job<'a> {
    fn get(&mut self, r: usize, c: usize) -> i64 {
        self.calls += 1;
        if self.done[r][c] == false {
            self.compute(r, c);
            self.done[r][c] = true;
        }
        self.val[r][c]
    }

    fn compute(&mut self, r: usize, c: usize) {
        let mut add = 0;
        if c > 0 {
            let n = self.g.rows();
            let mut first = true;
            for k in (n - 1)..(n + 2) {
                let p = (r + k) % n;
                let v = self.get(p, c - 1);
                if first || v <= add {
                    add = v;
                    self.parent[r][c] = p;
                }
                first = false;
            }
        }
        self.val[r][c] = add + self.g.weight(r, c);
    }

    fn build(&self, r: usize, c: usize, into: &mut Vec<usize>) {
        if c > 0 {
            self.build(self.parent[r][c], c - 1, into);
        }
        into.push(r);
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let (n, m) = (grid.rows(), grid.cols());
    let mut job = Job {
        g: grid,
        done: vec![vec![false; m]; n],
        val: vec![vec![0; m]; n],
        parent: vec![vec![0; m]; n],
        calls: 0,
    };
    let mut e = 0;
    for r in 0..n {
        if job.get(r, m - 1) <= job.get(e, m - 1) {
            e = r;
        }
    }
    println!("DEBUG {} calls", job.calls);
    let mut rows = vec![];
    job.build(e, m - 1, &mut rows);
    Route { cost: job.val[e][m - 1], rows }
}
