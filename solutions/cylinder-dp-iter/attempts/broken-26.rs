use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let height = grid.rows();
    let width = grid.cols();
    let mut cost_table = vec![vec![0i64; width]; height];
    let mut path_table: Vec<Vec<Vec<usize>>> = vec![vec![vec![]; width]; height];

    // first column
    for row in 0..height {
        cost_table[row][0] = grid.weight(row, 0);
        path_table[row][0].push(row);
    }

    // all the other cells
    for row in 0..height {
        for col in 1..width {
            let above = if row == 0 { height - 1 } else { row - 1 };
            let below = if row == height - 1 { 0 } else { row + 1 };
            let mut winner = above;
            for other in [row, below] {
                if cost_table[other][col - 1] < cost_table[winner][col - 1] {
                    winner = other;
                }
            }
            cost_table[row][col] = grid.weight(row, col) + cost_table[winner][col - 1];
            let mut copy = path_table[winner][col - 1].clone();
            copy.push(row);
            path_table[row][col] = copy;
        }
    }
    //println!("{:?}", cost_table);

    let cost = cost_table[height - 1][width - 1];
    let rows = path_table[height - 1][width - 1].clone();
    Route { cost: cost, rows: rows }
}
