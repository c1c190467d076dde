use puzzles::cylinder::{Cylinder, Route};

struct Solver {
    acc: Vec<Vec<i32>>,
    link: Vec<Vec<usize>>,
    rows: usize,
    cols: usize,
}

impl Solver {
    fn new(g: &Cylinder) -> Solver {
        Solver {
            acc: vec![vec![0; g.cols()]; g.rows()],
            link: vec![vec![0; g.cols()]; g.rows()],
            rows: g.rows(),
            cols: g.cols(),
        }
    }

    fn fill(&mut self, g: &Cylinder) {
        for r in 0..self.rows {
            self.acc[r][0] = g.weight(r, 0) as i32;
        }
        for c in 1..self.cols {
            for r in 0..self.rows {
                let top = (r + self.rows - 1) % self.rows;
                let bottom = (r + 1).min(self.rows - 1);
                let mut k = top;
                if self.acc[r][c - 1] < self.acc[k][c - 1] {
                    k = r;
                }
                if self.acc[bottom][c - 1] < self.acc[k][c - 1] {
                    k = bottom;
                }
                self.link[r][c] = k;
                self.acc[r][c] = self.acc[k][c - 1] + g.weight(r, c) as i32;
            }
        }
    }

    fn trace(&self, mut r: usize) -> Vec<usize> {
        let mut v = Vec::new();
        for c in (1..self.cols).rev() {
            v.push(r);
            r = self.link[r][c];
        }
        v.into_iter().rev().collect()
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut s = Solver::new(grid);
    s.fill(grid);
    let mut e = 0;
    for r in 0..s.rows {
        if s.acc[r][s.cols - 1] <= s.acc[e][s.cols - 1] {
            e = r;
        }
    }
    Route {
        cost: s.acc[e][s.cols - 1] as i64,
        rows: s.trace(e),
    }
}
