#![allow(non_snake_case)]
use puzzles::cylinder::{Cylinder, Route};

fn getMinIndex(a: usize, b: usize, c: usize, j: usize, cost: &Vec<Vec<i32>>) -> usize {
    if cost[a][j] <= cost[b][j] && cost[a][j] <= cost[c][j] {
        return a;
    } else if cost[b][j] <= cost[c][j] {
        return b;
    }
    return c;
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let HEIGHT = grid.rows();
    let WIDTH = grid.cols();
    let mut cost: Vec<Vec<i32>> = vec![vec![0; WIDTH]; HEIGHT];
    let mut path: Vec<Vec<String>> = vec![vec!["".to_string(); WIDTH]; HEIGHT];

    for j in 0..WIDTH {
        for i in 0..HEIGHT {
            let weight = grid.weight(i, j) as i32;
            if j == 0 {
                cost[i][j] = weight;
                path[i][j] = i.to_string();
                continue;
            }
            let k = getMinIndex((i + HEIGHT - 1) % HEIGHT, i, (i + 1) % HEIGHT, j - 1, &cost);
            cost[i][j] = cost[k][j - 1] + weight;
            path[i][j] = path[k][j - 1].clone() + &i.to_string();
        }
    }

    let mut minRow = 0;
    let firstCost = cost[0][WIDTH - 1];
    for i in 1..HEIGHT {
        if cost[i][WIDTH - 1] < firstCost {
            minRow = i;
        }
    }
    println!("The shortest path is of length {}", cost[minRow][WIDTH - 1]);
    let rows = path[minRow][WIDTH - 1].bytes().map(|b| (b - b'0') as usize).collect();
    return Route { cost: cost[minRow][WIDTH - 1] as i64, rows };
}
