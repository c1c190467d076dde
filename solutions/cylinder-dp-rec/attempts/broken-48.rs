use puzzles::cylinder::{Cylinder, Route};

fn opt(grid: &Cylinder, store: &mut Vec<Vec<Option<i64>>>, k: usize, line: usize) -> i64 {
    let answer = match store[k][line] {
        Some(a) => a,
        None if k == 0 => grid.weight(line, 0),
        None => {
            let lines = grid.rows();
            let a = opt(grid, store, k - 1, (line + lines - 1) % lines);
            let b = opt(grid, store, k - 1, line);
            let c = opt(grid, store, k - 1, (line + 1) % lines);
            let mut small = a;
            if b < a {
                small = b;
            }
            if c < a {
                small = c;
            }
            small + grid.weight(line, k)
        }
    };
    store[k][line] = Some(answer);
    answer
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut store = vec![vec![None; grid.rows()]; grid.cols()];
    let k = grid.cols() - 1;

    let mut cost = opt(grid, &mut store, k, 0);
    for line in 1..grid.rows() {
        let this = opt(grid, &mut store, k, line);
        if this.abs() < cost.abs() {
            cost = this;
        }
    }

    let mut rows = Vec::new();
    for column in &store {
        let line = (0..column.len()).min_by_key(|l| column[*l].unwrap());
        rows.push(line.unwrap());
    }
    Route { cost, rows }
}
