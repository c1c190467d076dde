use puzzles::cylinder::{Cylinder, Route};

// same as my Java lab
#[allow(non_snake_case)]
fn cost(i: i64, j: i64, grid: &Cylinder, costArr: &mut Vec<Vec<i64>>, pathArr: &mut Vec<Vec<String>>) -> i64 {
    let height = grid.rows() as i64;
    if costArr[i as usize][j as usize] != 0 {
        return costArr[i as usize][j as usize];
    }
    if j == 0 {
        costArr[i as usize][0] = grid.weight(i as usize, 0);
        pathArr[i as usize][0] = i.to_string();
        return costArr[i as usize][0];
    }
    let upRow = (i - 1) % height;
    let downRow = (i + 1) % height;
    let left = cost(i, j - 1, grid, costArr, pathArr);
    let up = cost(upRow, j - 1, grid, costArr, pathArr);
    let down = cost(downRow, j - 1, grid, costArr, pathArr);

    let mut min = left;
    let mut minRow = i;
    if up < min { min = up; minRow = upRow; }
    if down < min { min = down; minRow = downRow; }

    pathArr[i as usize][j as usize] = format!("{}{}", pathArr[minRow as usize][j as usize - 1], i);
    costArr[i as usize][j as usize] = min + grid.weight(i as usize, j as usize);
    return costArr[i as usize][j as usize];
}

#[allow(non_snake_case)]
pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut costArr = vec![vec![0; grid.cols()]; grid.rows()];
    let mut pathArr = vec![vec![String::new(); grid.cols()]; grid.rows()];
    let mut shortest = i64::MAX;
    let mut shortestPath = String::new();
    for i in 0..grid.rows() {
        let ex = cost(i as i64, grid.cols() as i64 - 1, grid, &mut costArr, &mut pathArr);
        if ex < shortest {
            shortest = ex;
            shortestPath = pathArr[i][grid.cols() - 1].clone();
        }
    }
    let mut rows = Vec::new();
    for ch in shortestPath.chars() {
        rows.push(ch.to_digit(10).unwrap() as usize);
    }
    return Route { cost: shortest, rows: rows };
}
