use puzzles::cylinder::{Cylinder, Route};

fn min_cost(grid: &Cylinder, r: usize, c: usize, memo: &mut Vec<Option<i64>>, from: &mut Vec<Vec<usize>>) -> i64 {
    if c == 0 {
        return grid.weight(r, 0);
    }
    if let Some(saved) = memo[c] {
        return saved;
    }
    let mut prev_rows = vec![r];
    if r == 0 { prev_rows.push(grid.rows() - 1); } else { prev_rows.push(r - 1); }
    if r == grid.rows() - 1 { prev_rows.push(0); } else { prev_rows.push(r + 1); }

    let mut smallest = i64::MAX;
    for i in 0..prev_rows.len() {
        let temp = min_cost(grid, prev_rows[i], c - 1, memo, from);
        if temp < smallest {
            smallest = temp;
            from[r][c] = prev_rows[i];
        }
    }
    memo[c] = Some(smallest + grid.weight(r, c));
    smallest + grid.weight(r, c)
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut memo = vec![None; grid.cols()];
    let mut from = vec![vec![0; grid.cols()]; grid.rows()];
    let (mut cost, mut r) = (i64::MAX, 0);
    for i in 0..grid.rows() {
        let temp = min_cost(grid, i, grid.cols() - 1, &mut memo, &mut from);
        if temp < cost { cost = temp; r = i; }
    }
    let mut backwards = vec![r];
    let mut c = grid.cols() - 1;
    while c > 0 {
        r = from[r][c - 1];
        backwards.push(r);
        c -= 1;
    }
    Route { cost, rows: backwards.into_iter().rev().collect() }
}
