use puzzles::punch::Town;
use std::collections::VecDeque;

pub fn min_punches(town: &Town) -> usize {
  let a = town.rows() as i64;
  let b = town.cols() as i64;
  let big = (a * b) as usize;
  let mut dp = vec![vec![big; b as usize]; a as usize];
  let mut dq = VecDeque::<(i64, i64)>::new();
  let mut out = vec![vec![false; b as usize]; a as usize];
  dp[0][0] = 1;
  dq.push_front((0, 0));
  while let Some(t) = dq.pop_front() {
    let i = t.0 as usize;
    let j = t.1 as usize;
    if out[i][j] {
      continue;
    }
    out[i][j] = true;
    let dx = [0, 0, 1, -1];
    let dy = [1, -1, 0, 0];
    for k in 0..4 {
      let x = t.0 + dx[k];
      let y = t.1 + dy[k];
      if x >= 0 && y >= 0 && x < a && y < b {
        let (u, v) = (x as usize, y as usize);
        if !town.is_blocked(u, v) && dp[u][v] > dp[i][j] {
          dp[u][v] = dp[i][j];
          dq.push_front((x, y));
        }
      }
    }
    for x in t.0 - 2..t.0 + 3 {
      for y in t.1 - 2..t.1 + 3 {
        if x >= 0 && y >= 0 && x < a && y < b && (x - t.0).abs() + (y - t.1).abs() != 4 {
          let (u, v) = (x as usize, y as usize);
          if dp[u][v] > dp[i][j] + 1 {
            dp[u][v] = dp[u][v] + 1;
            dq.push_back((x, y));
          }
        }
      }
    }
  }
  let ans = dp[a as usize - 1].iter().min().unwrap();
  *ans
}
