use puzzles::cylinder::{Cylinder, Route};

fn crawl(grid: &Cylinder, row: usize, col: usize, memo: &mut Vec<usize>) -> i64 {
    memo.push(row);
    // base case
    if col == 0 {
        return grid.weight(row, 0);
    }
    // recursive case
    let n = grid.rows();
    let a = (row + n - 1) % n;
    let b = (row + 1) % n;
    let mut next = row;
    if grid.weight(a, col - 1) < grid.weight(next, col - 1) {
        next = a;
    }
    if grid.weight(b, col - 1) < grid.weight(next, col - 1) {
        next = b;
    }
    grid.weight(row, col) + crawl(grid, next, col - 1, memo)
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let last = grid.cols() - 1;
    let mut start = 0;
    for r in 0..grid.rows() {
        if grid.weight(r, last) < grid.weight(start, last) {
            start = r;
        }
    }
    let mut memo = Vec::new();
    let cost = crawl(grid, start, last, &mut memo);
    Route { cost, rows: memo }
}
