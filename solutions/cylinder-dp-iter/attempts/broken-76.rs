use puzzles::cylinder::{Cylinder, Route};

struct Solver<'a> {
    g: &'a Cylinder,
    tab: Vec<Vec<i64>>,
}

impl<'a> Solver<'a> {
    fn above(&self, r: usize) -> usize { (r + self.g.rows() - 1) % self.g.rows() }
    fn below(&self, r: usize) -> usize { (r + 1) % self.g.cols() }

    fn run(&mut self) {
        for c in 0..self.g.cols() {
            for r in 0..self.g.rows() {
                let before = match c {
                    0 => 0,
                    _ => self.tab[r][c - 1].min(self.tab[self.above(r)][c - 1]).min(self.tab[self.below(r)][c - 1]),
                };
                self.tab[r][c] = before + self.g.weight(r, c);
            }
        }
    }

    fn trace(&self) -> Vec<usize> {
        todo!()
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut s = Solver { g: grid, tab: vec![vec![0; grid.cols()]; grid.rows()] };
    s.run();
    let cost = s.tab.iter().map(|line| *line.last().unwrap()).min().unwrap();
    Route { cost, rows: s.trace() }
}
