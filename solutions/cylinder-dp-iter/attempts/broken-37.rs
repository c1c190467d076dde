use puzzles::cylinder::{Cylinder, Route};

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    total: i64,
    from: usize,
}

struct Table {
    data: Vec<Vec<Entry>>,
    h: usize,
    w: usize,
}

impl Table {
    fn new(g: &Cylinder) -> Table {
        let data = vec![vec![Entry::default(); g.rows()]; g.cols()];
        Table { data, h: g.rows(), w: g.cols() }
    }

    fn fill(&mut self, g: &Cylinder) {
        for c in 1..self.w {
            for r in 0..self.h {
                let up = r.saturating_sub(1);
                let down = (r + 1) % self.h;
                let mut from = up;
                for cand in [r, down] {
                    if self.data[c - 1][cand].total < self.data[c - 1][from].total {
                        from = cand;
                    }
                }
                let total = self.data[c - 1][from].total + g.weight(r, c);
                self.data[c][r] = Entry { total, from };
            }
        }
    }

    fn cheapest(&self) -> i64 {
        self.data[self.w - 1].iter().map(|e| e.total).min().unwrap()
    }

    fn route(&self) -> Vec<usize> {
        vec![0; self.w]
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut t = Table::new(grid);
    t.fill(grid);
    Route { cost: t.cheapest(), rows: t.route() }
}
