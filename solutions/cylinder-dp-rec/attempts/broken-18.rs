use puzzles::cylinder::{Cylinder, Route};

struct Solver { w: Vec<Vec<i64>>, best: Vec<Vec<i64>>, next: Vec<Vec<usize>>, h: usize, len: usize }

const EMPTY: i64 = i64::MIN;

impl Solver {
    fn new(g: &Cylinder) -> Solver {
        let (h, len) = (g.rows(), g.cols());
        let w = (0..h).map(|i| (0..len).map(|j| g.weight(i, j)).collect()).collect();
        Solver { w, best: vec![vec![EMPTY; len]; h], next: vec![vec![0; len]; h], h, len }
    }

    fn run(&mut self, i: usize, j: usize) -> i64 {
        if j + 1 == self.len { return self.w[i][j]; }
        if self.best[i][j] != EMPTY { return self.best[i][j]; }
        let ne_row = (self.h + i - 1) % self.h;
        let se_row = (i + 1) % self.h;
        let ne = self.run(ne_row, j + 1);
        let e = self.run(i, j + 1);
        let se = self.run(se_row, j + 1);
        let mut step = (i, e);
        if ne < e {
            step = (ne_row, ne);
        }
        if se < e {
            step = (se_row, se);
        }
        self.next[i][j] = step.0;
        self.best[i][j] = step.1 + self.w[i][j];
        self.best[i][j]
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut s = Solver::new(grid);
    let mut i = 0;
    for k in 0..s.h {
        if s.run(k, 0) < s.run(i, 0) { i = k; }
    }
    let mut route = Route::default();
    route.cost = s.run(i, 0);
    for j in 0..s.len {
        route.rows.push(i);
        i = s.next[i][j];
    }
    route
}
