use puzzles::cylinder::{Cylinder, Route};

#[allow(non_snake_case)]
struct PathFinder {
    grid: Cylinder,
    costTable: Vec<Vec<i64>>,
    pathTable: Vec<Vec<Vec<u16>>>,
}

#[allow(non_snake_case)]
impl PathFinder {
    // a cell is solved when it has a path
    fn ensureSolved(&mut self, i: usize, j: usize) {
        if !self.pathTable[i][j].is_empty() {
            return;
        }
        let mut path: Vec<u16> = Vec::with_capacity(j + 1);
        let mut cost = self.grid.weight(i, j);
        if j != 0 {
            let n = self.grid.rows();
            let mut minRow = i;
            self.ensureSolved(i, j - 1);
            for k in [(i + 1) % n, (i + n - 1) % n] {
                self.ensureSolved(k, j - 1);
                if self.costTable[k][j - 1] < self.costTable[minRow][j - 1] {
                    minRow = k;
                }
            }
            cost += self.costTable[minRow][j - 1];
            path.extend_from_slice(&self.pathTable[minRow][j - 1]);
        }
        path.push(i as u16);
        self.costTable[i][j] = cost;
        self.pathTable[i][j] = path;
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let (n, m) = (grid.rows(), grid.cols());
    let mut pf = PathFinder { grid: grid.clone(), costTable: vec![vec![0; m]; n], pathTable: vec![vec![vec![]; m]; n] };
    let mut exit = 0;
    for i in 0..n {
        pf.ensureSolved(i, m - 1);
        if pf.costTable[i][m - 1] <= pf.costTable[exit][m - 1] {
            exit = i;
        }
    }
    return Route { cost: pf.costTable[exit][m - 1], rows: pf.pathTable[exit][m - 1].iter().map(|&r| r as usize).collect() };
}
