//! The classroom cost and path tables, with i32 sums and the route as a string of digits.
//! mistake: 32-bit-sums, route-as-digits
//! band: 40-90

use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let rows = grid.rows();
    let cols = grid.cols();
    let mut cost: Vec<Vec<i32>> = vec![vec![0; cols]; rows];
    let mut path: Vec<Vec<String>> = vec![vec![String::from(""); cols]; rows];

    //first column
    for i in 0..rows {
        cost[i][0] = grid.weight(i, 0) as i32;
        path[i][0] = i.to_string();
    }
    //the rest
    for j in 1..cols {
        for i in 0..rows {
            let up = cost[(i + rows - 1) % rows][j - 1];
            let left = cost[i][j - 1];
            let down = cost[(i + 1) % rows][j - 1];
            if up <= left && up <= down {
                cost[i][j] = up + grid.weight(i, j) as i32;
                path[i][j] = path[(i + rows - 1) % rows][j - 1].clone();
            } else if left <= up && left <= down {
                cost[i][j] = left + grid.weight(i, j) as i32;
                path[i][j] = path[i][j - 1].clone();
            } else {
                cost[i][j] = down + grid.weight(i, j) as i32;
                path[i][j] = path[(i + 1) % rows][j - 1].clone();
            }
            path[i][j] += &i.to_string();
        }
    }
    let mut index = 0;
    for i in 0..rows {
        if cost[i][cols - 1] < cost[index][cols - 1] {
            index = i;
        }
    }
    let mut list = Vec::new();
    for b in path[index][cols - 1].as_bytes() {
        list.push((*b - b'0') as usize);
    }
    Route { cost: cost[index][cols - 1] as i64, rows: list }
}
