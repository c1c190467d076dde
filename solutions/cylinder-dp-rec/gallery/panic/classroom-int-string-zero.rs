//! Sums in i32, keeps the route as a string of digits, and takes 0 in the memo for "not computed".
//! mistake: 32-bit-sums, route-as-digits, zero-sentinel
//! band: 40-90

use puzzles::cylinder::{Cylinder, Route};

fn cost(
    i: usize,
    j: usize,
    weight: &Vec<Vec<i32>>,
    memo: &mut Vec<Vec<i32>>,
    path: &mut Vec<Vec<String>>,
) -> i32 {
    let rows = weight.len();
    // base case
    if j == 0 {
        path[i][0] = i.to_string();
        return weight[i][0];
    }
    if memo[i][j] != 0 {
        return memo[i][j];
    }
    // recursive call
    let up = cost((i + rows - 1) % rows, j - 1, weight, memo, path);
    let left = cost(i, j - 1, weight, memo, path);
    let down = cost((i + 1) % rows, j - 1, weight, memo, path);

    let mut min = up;
    path[i][j] = path[(i + rows - 1) % rows][j - 1].clone() + &i.to_string();
    if left < min {
        min = left;
        path[i][j] = path[i][j - 1].clone() + &i.to_string();
    }
    if down < min {
        min = down;
        path[i][j] = path[(i + 1) % rows][j - 1].clone() + &i.to_string();
    }
    memo[i][j] = min + weight[i][j];
    return memo[i][j];
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let rows = grid.rows();
    let cols = grid.cols();
    let mut weight = vec![vec![0; cols]; rows];
    for i in 0..rows {
        for j in 0..cols {
            weight[i][j] = grid.weight(i, j) as i32;
        }
    }
    let mut memo = vec![vec![0; cols]; rows];
    let mut path = vec![vec![String::new(); cols]; rows];
    let mut ex = vec![0; rows];
    for i in 0..rows {
        ex[i] = cost(i, cols - 1, &weight, &mut memo, &mut path);
    }
    let mut m = 0;
    for i in 1..rows {
        if ex[i] < ex[m] {
            m = i;
        }
    }
    println!(
        "The shortest path is of length {} and goes through rows {}",
        ex[m],
        path[m][cols - 1]
    );
    let mut out = Vec::new();
    for ch in path[m][cols - 1].chars() {
        out.push(ch.to_digit(10).unwrap() as usize);
    }
    Route { cost: ex[m] as i64, rows: out }
}
