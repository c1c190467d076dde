use puzzles::cylinder::{Cylinder, Route};

fn neighbours(r: usize, n: usize) -> [usize; 3] {
    [(r + n - 1) % n, r, (r + 1) % n]
}

fn min_cost(grid: &Cylinder, r: usize, c: usize, table: &mut Vec<Option<i64>>) -> i64 {
    let index = r * grid.cols() + c;
    if let Some(saved) = table[index] {
        return saved;
    }
    if c > 0 {
        let mut best = i64::MAX;
        for nb in neighbours(r, grid.rows()) {
            let val = min_cost(grid, nb, c - 1, table) + grid.weight(r, c);
            if val < best {
                best = val;
            }
            table[index] = Some(best);
            return best;
        }
    }
    grid.weight(r, c)
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut table = vec![None; grid.rows() * grid.cols()];
    let mut c = grid.cols() - 1;
    let mut r = 0;
    let mut cost = i64::MAX;
    for end in 0..grid.rows() {
        let val = min_cost(grid, end, c, &mut table);
        if val < cost { cost = val; r = end; }
    }

    // now work out which way we came
    let mut rows = vec![0; grid.cols()];
    loop {
        rows[c] = r;
        if c == 0 { break; }
        let ns = neighbours(r, grid.rows());
        r = *ns.iter().min_by_key(|n| min_cost(grid, **n, c - 1, &mut table)).unwrap();
    }
    Route { cost, rows }
}
