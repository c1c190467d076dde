use puzzles::cylinder::{Cylinder, Route};

struct Memo {
    costs: Vec<Vec<Option<i64>>>,
    steps: Vec<Vec<usize>>,
}

impl Memo {
    fn blank(grid: &Cylinder) -> Memo {
        Memo {
            costs: vec![vec![None; grid.cols()]; grid.rows()],
            steps: vec![vec![0; grid.cols()]; grid.rows()],
        }
    }

    fn unwind(&self, row: usize, col: usize) -> Vec<usize> {
        let mut v = if col == 0 { vec![] } else { self.unwind(self.steps[row][col], col - 1) };
        v.push(row);
        v
    }
}

fn cost_of(grid: &Cylinder, memo: &mut Memo, row: usize, col: usize) -> i64 {
    if col == 0 { return grid.weight(row, col); }
    if let Some(c) = memo.costs[row][col] { return c; }

    let mut minimum = 0;
    for offset in 0..3 {
        let neighbour = (row + grid.rows() - 1 + offset) % grid.rows();
        let c = cost_of(grid, memo, neighbour, col - 1);
        if c <= minimum {
            minimum = c;
            memo.steps[row][col] = neighbour;
        }
    }
    minimum += grid.weight(row, col);
    memo.costs[row][col] = Some(minimum);
    minimum
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let end = grid.cols() - 1;
    let mut best = Route { cost: i64::MAX, rows: vec![] };
    for row in 0..grid.rows() {
        let mut memo = Memo::blank(grid);
        let cost = cost_of(grid, &mut memo, row, end);
        if cost < best.cost {
            best = Route { cost, rows: memo.unwind(row, end) };
        }
    }
    best
}
