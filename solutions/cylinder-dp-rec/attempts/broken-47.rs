use std::collections::HashMap;
use puzzles::cylinder::*;

#[derive(Default)]
struct State {
    memo: HashMap<(usize, usize), i64>,
    path: Vec<usize>,
    calls: u64,
}

impl State {
    fn visit(&mut self, grid: &Cylinder, y: usize, x: usize) -> i64 {
        self.calls += 1;
        if x == 0 {
            return grid.weight(y, x);
        }
        if let Some(c) = self.memo.get(&(y, x)) {
            return *c;
        }
        let h = grid.rows();
        let mut c = self.visit(grid, y, x - 1);
        c = c.min(self.visit(grid, (y + 1) % h, x - 1));
        c = c.min(self.visit(grid, (y + h - 1) % h, x - 1));
        self.memo.insert((x, y), c);
        self.path.push(y);
        c
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut st = State::default();
    let mut cost = i64::MAX;
    for y in 0..grid.rows() {
        let c = st.visit(grid, y, grid.cols() - 1);
        if c < cost {
            cost = c;
        }
    }
    println!("{} calls", st.calls);
    st.path.truncate(grid.cols());
    Route { cost, rows: st.path }
}
