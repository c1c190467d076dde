use puzzles::cylinder::{Cylinder, Route};

fn wrap(i: i32, n: usize) -> usize {
    i.rem_euclid(n as i32) as usize
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut cost_table = vec![vec![0; grid.cols()]; grid.rows()];
    let mut path_table = vec![vec![0; grid.cols()]; grid.rows()];
    for row in 0..grid.rows() {
        cost_table[row][0] = grid.weight(row, 0);
    }
    for col in 1..grid.cols() {
        for row in 0..grid.rows() {
            let mut cheapest = i64::MAX;
            for step in -1..=1 {
                let other = wrap(row as i32 + step, grid.rows());
                let value = grid.weight(other, col - 1);
                if value < cheapest {
                    cheapest = value;
                    path_table[row][col] = other;
                }
            }
            cost_table[row][col] = cheapest + grid.weight(row, col);
        }
    }
    let lastcol = grid.cols() - 1;
    let mut lowest = cost_table[0][lastcol];
    let mut at = 0;
    for row in 1..grid.rows() {
        if cost_table[row][lastcol] < lowest {
            at = row;
        }
    }
    println!("lowest {} in row {}", lowest, at);
    let mut route = Route { cost: lowest, rows: vec![0; grid.cols()] };
    for col in (0..=lastcol).rev() {
        route.rows[col] = at;
        at = path_table[at][col];
    }
    route
}
