use puzzles::cylinder::*;

pub fn shortest_path(grid: &Cylinder) -> Route {
  let R = grid.rows(); let C = grid.cols();
  let mut dp: Vec<i64> = vec![0; R*C];
  let mut bk: Vec<usize> = vec![0; R*C];
  for r in 0..R { dp[r*C] = grid.weight(r,0); }
  for c in 1..C {
    for r in 0..R {
      let u = if r==0 {R-1} else {r-1};
      let d = if r==R-1 {0} else {r+1};
      let mut m = dp[r*C+c-1];
      let mut k = r;
      if dp[u*C+c-1] < m {
        m = dp[u*C+c-1]; k = u;
      } else if dp[d*C+c-1] < m {
        m = dp[d*C+c-1]; k = d;
      }
      dp[r*C+c] = m + grid.weight(r,c);
      bk[r*C+c] = k;
    }
  }
  let mut ans = 0;
  let mut at = 0;
  for r in 0..R {
    if dp[r*C+C-1] < ans { ans = dp[r*C+C-1]; at = r; }
  }
  eprintln!("ans={} at={}", ans, at);
  let mut p = Vec::new();
  for c in (0..C).rev() {
    p.push(at);
    at = bk[at*C+c];
  }
  Route{cost:ans, rows:p}
}
