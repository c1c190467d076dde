use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
  let rows = grid.rows() as i32;
  let cols = grid.cols();
  let mut f = vec![vec![0 as i32; cols]; rows as usize];
  let mut pre = vec![vec![0usize; cols]; rows as usize];
  for j in 0..cols {
    for i in 0..rows {
      let w = grid.weight(i as usize, j) as i32;
      if j == 0 { f[i as usize][0] = w; continue; }
      let mut mn = i32::MAX;
      for d in -1..1 {
        let k = ((i + d + rows) % rows) as usize;
        if f[k][j-1] < mn { mn = f[k][j-1]; pre[i as usize][j] = k; }
      }
      f[i as usize][j] = mn + w;
    }
  }
  let mut p = 0;
  for i in 0..rows as usize { if f[i][cols-1] < f[p][cols-1] { p = i; } }
  let ans = f[p][cols-1] as i64;
  let mut v = vec![0; cols];
  for j in (0..cols).rev() {
    v[j] = p + 1;
    p = pre[p][j];
  }
  Route { cost: ans, rows: v }
}
