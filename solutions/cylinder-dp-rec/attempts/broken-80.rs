use puzzles::cylinder::{Cylinder, Route};

fn calc(grid: &Cylinder, memo: &Vec<Vec<(i64, usize)>>, r: usize, c: usize) -> (i64, usize) {
    if c == 0 {
        return (grid.weight(r, c), r);
    }
    let n = grid.rows();
    let sides = [(r + n - 1) % n, (r + 1) % n];
    let p = sides.into_iter().min_by_key(|&p| memo[c - 1][p].0).unwrap();
    (memo[c - 1][p].0 + grid.weight(r, c), p)
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut memo = vec![vec![(0, 0); grid.rows()]; grid.cols()];
    for c in 0..grid.cols() {
        for r in 0..grid.rows() {
            memo[c][r] = calc(grid, &memo, r, c);
        }
    }
    let ends = memo.last().unwrap();
    let mut keep = 0;
    let mut k = 1;
    while k < ends.len() {
        if ends[k].0 < ends[keep].0 {
            keep = k;
            k += 1;
        }
    }
    let cost = ends[keep].0;
    let mut rows = vec![];
    for col in memo.iter().rev() {
        rows.insert(0, keep);
        keep = col[keep].1;
    }
    Route { cost, rows }
}
