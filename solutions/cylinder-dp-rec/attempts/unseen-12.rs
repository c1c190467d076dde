use puzzles::cylinder::{Cylinder, Route};

fn choose(grid: &Cylinder, row: usize, col: usize) -> usize {
    let top = if row == 0 { grid.rows() - 1 } else { row - 1 };
    let bot = row + 1;
    let mut choice = row;
    if grid.weight(top, col) < grid.weight(choice, col) {
        choice = top;
    }
    if grid.weight(bot, col) < grid.weight(choice, col) {
        choice = bot;
    }
    choice
}

fn helper(grid: &Cylinder, row: usize, col: usize, memo: &mut Vec<Vec<Option<i64>>>) -> i64 {
    if col == 0 {
        return grid.weight(row, 0);
    }
    if let Some(done) = memo[row][col] {
        return done;
    }
    let next = choose(grid, row, col - 1);
    let sum = grid.weight(row, col) + helper(grid, next, col - 1, memo);
    memo[row][col] = Some(sum);
    sum
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut memo = vec![vec![None; grid.cols()]; grid.rows()];
    let mut lowest = i64::MAX;
    let mut list = vec![0];
    for i in 0..grid.rows() {
        let sum = helper(grid, i, grid.cols() - 1, &mut memo);
        if sum < lowest {
            lowest = sum;
            list[0] = i;
        }
    }
    for col in (0..grid.cols() - 1).rev() {
        let r = choose(grid, list[0], col);
        list.insert(0, r);
    }
    Route {
        cost: lowest,
        rows: list,
    }
}
