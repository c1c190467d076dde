use puzzles::cylinder::{Cylinder, Route};

struct Solver<'a> {
    grid: &'a Cylinder,
    memo: Vec<Option<i64>>,
    from: Vec<usize>,
}

impl<'a> Solver<'a> {
    fn id(&self, row: usize, col: usize) -> usize {
        row * self.grid.cols() + col
    }

    fn reach(&mut self, row: usize, col: usize) -> i64 {
        let id = self.id(row, col);
        if let Some(v) = self.memo[id] {
            return v;
        }
        let own = self.grid.weight(row, col);
        if col == 1 {
            self.memo[id] = Some(own);
            return own;
        }
        let n = self.grid.rows();
        let mut options = Vec::new();
        for p in [(row + n - 1) % n, row, (row + 1) % n] {
            options.push((self.reach(p, col - 1), p));
        }
        options.sort();
        self.from[id] = options[0].1;
        self.memo[id] = Some(options[0].0 + own);
        options[0].0 + own
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let cells = grid.rows() * grid.cols();
    let mut s = Solver { grid, memo: vec![None; cells], from: vec![0; cells] };
    let mut cost = i64::MAX;
    let mut at = 0;
    for row in 0..grid.rows() {
        let v = s.reach(row, grid.cols() - 1);
        if v < cost {
            cost = v;
            at = row;
        }
    }
    let mut rows = vec![];
    for col in (0..grid.cols()).rev() {
        rows.push(at);
        at = s.from[s.id(at, col)];
    }
    rows.reverse();
    Route { cost, rows }
}
