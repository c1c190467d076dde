use puzzles::cylinder::{Cylinder, Route};

fn smallest(a: i64, b: i64, c: i64) -> i64 {
    let mut s = a;
    if b < s { s = b; }
    if c < s { s = c; }
    s
}

fn find(grid: &Cylinder, row: usize, col: usize, saved: &mut Vec<Vec<Option<i64>>>) -> i64 {
  let answer;
  if col == 0 {
    answer = grid.weight(row, col);
  }
  else {
    let one = find(grid, (row - 1) % grid.rows(), col - 1, saved);
    let two = find(grid, row, col - 1, saved);
    let three = find(grid, (row + 1) % grid.rows(), col - 1, saved);
    answer = smallest(one, two, three) + grid.weight(row, col);
  }
  saved[row][col] = Some(answer);
  return answer;
}

pub fn shortest_path(grid: &Cylinder) -> Route {
  let mut saved = vec![vec![None; grid.cols()]; grid.rows()];
  let mut cost = i64::MAX;
  let mut last_row = 0;
  for row in 0..grid.rows() {
    let x = find(grid, row, grid.cols() - 1, &mut saved);
    if x < cost {
      cost = x;
      last_row = row;
    }
  }
  let mut rows = Vec::new();
  rows.push(last_row);
  // for col in (1..grid.cols()).rev() {
  //     rows.push(
  // }
  Route { cost, rows }
}
