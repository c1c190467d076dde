use puzzles::cylinder::{Cylinder, Route};

// recursive: go back one column at a time
fn crawl(grid: &Cylinder, row: usize, col: usize, memo: &mut Vec<usize>) -> i64 {
    memo[col] = row;
    if col == 0 {
        return grid.weight(row, col);
    }
    let size = grid.rows();
    let mut nxt = row;
    for o in [(row + size - 1) % size, (row + 1) % size] {
        if grid.weight(o, col - 1) < grid.weight(nxt, col - 1) {
            nxt = o;
        }
    }
    // println!("col {} -> row {}", col, nxt);
    grid.weight(row, col) + crawl(grid, nxt, col - 1, memo)
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut memo = vec![0; grid.cols()];
    let cost = crawl(grid, 0, grid.cols() - 1, &mut memo);
    Route { cost, rows: memo }
}
