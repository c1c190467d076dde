use puzzles::cylinder::{Cylinder, Route};

struct Board {
    cost: Vec<Vec<u64>>,
    paths: Vec<Vec<Vec<usize>>>,
}

impl Board {
    fn update(&mut self, i: usize, j: usize, w: u64) {
        if j == 0 {
            self.cost[i][j] = w;
            self.paths[i][j] = vec![i];
            return;
        }
        let len = self.cost.len();
        let mut cands = vec![i, (i + 1) % len, (i + len - 1) % len];
        cands.sort_by(|a, b| self.cost[*a][j - 1].cmp(&self.cost[*b][j - 1]));
        let k = cands[0];
        self.cost[i][j] = self.cost[k][j - 1] + w;
        let mut p = self.paths[k][j - 1].clone();
        p.push(k);
        self.paths[i][j] = p;
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut b = Board {
        cost: vec![vec![0; grid.cols()]; grid.rows()],
        paths: vec![vec![Vec::new(); grid.cols()]; grid.rows()],
    };
    for j in 0..grid.cols() {
        for i in 0..grid.rows() {
            b.update(i, j, grid.weight(i, j) as u64);
        }
    }
    let j = grid.cols() - 1;
    let mut top = 0;
    for i in 1..grid.rows() {
        if b.cost[top][j] > b.cost[i][j] { top = i }
    }
    Route { cost: b.cost[top][j] as i64, rows: b.paths[top][j].to_vec() }
}
