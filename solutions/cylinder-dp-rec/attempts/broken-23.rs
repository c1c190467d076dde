use puzzles::cylinder::{Cylinder, Route};

fn around(row: usize, rows: usize) -> [usize; 3] {
    match row {
        0 => [rows - 1, 0, 1 % rows],
        _ => [row - 1, row, (row + 1) % rows],
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    fn cheapest(grid: &Cylinder, memo: &mut [Vec<Option<i64>>], row: usize, col: usize) -> i64 {
        if let Some(c) = memo[row][col] { return c; }
        let left = match col {
            0 => 0,
            _ => around(row, grid.rows()).iter().map(|&r| cheapest(grid, memo, r, col - 1)).min().unwrap(),
        };
        *memo[row][col].insert(left + grid.weight(row, col))
    }

    let width = grid.cols();
    let mut memo = vec![vec![None; width]; grid.rows()];
    let finals: Vec<i64> = (0..grid.rows()).map(|r| cheapest(grid, &mut memo, r, width - 1)).collect();
    let (mut here, &cost) = finals.iter().enumerate().min_by_key(|pair| pair.1).unwrap();

    // part 3
    let mut rows = vec![here];
    for col in (0..width - 1).rev() {
        here = around(here, grid.rows())
            .into_iter()
            .min_by_key(|&r| grid.weight(r, col))
            .unwrap();
        rows.push(here);
    }
    rows.reverse();
    Route { cost, rows }
}
