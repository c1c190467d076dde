use puzzles::cylinder::{Cylinder, Route};

struct Solver {
    n: usize,
    m: usize,
    t: Vec<Vec<i32>>,
    from: Vec<Vec<usize>>,
}

impl Solver {
    fn new(g: &Cylinder) -> Self {
        let (n, m) = (g.rows(), g.cols());
        let mut s = Solver { n, m, t: vec![vec![0; m]; n], from: vec![vec![0; m]; n] };
        for i in 0..n {
            s.t[i][0] = g.weight(i, 0) as i32;
        }
        s
    }

    fn up(&self, i: usize) -> usize { (i + self.n - 1) % self.n }
    fn down(&self, i: usize) -> usize { (i + 1) % self.m }

    fn fill(&mut self, g: &Cylinder) {
        for j in 1..=self.m {
            for i in 0..self.n {
                let mut b = self.up(i);
                for k in [i, self.down(i)] {
                    if self.t[k][j - 1] < self.t[b][j - 1] { b = k }
                }
                self.t[i][j] = self.t[b][j - 1] + g.weight(i, j) as i32;
                self.from[i][j] = b;
            }
        }
    }

    fn answer(&self) -> Route {
        let last = self.m - 1;
        let e = (0..self.n).min_by_key(|i| self.t[*i][last]).unwrap();
        let mut rows = vec![e; self.m];
        for j in (0..last).rev() {
            rows[j] = self.from[rows[j + 1]][j + 1];
        }
        Route { cost: self.t[e][last] as i64, rows }
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut s = Solver::new(grid);
    s.fill(grid);
    s.answer()
}
