use puzzles::cylinder::{Cylinder, Route};

// only need two columns at a time (saves memory)
pub fn shortest_path(grid: &Cylinder) -> Route {
  let n = grid.rows();
  let mut old: Vec<i64> = Vec::new();
  let mut old_paths: Vec<Vec<usize>> = Vec::new();
  for i in 0..n {
    old.push(grid.weight(i, 0));
    old_paths.push(vec![i]);
  }
  let mut new = old.clone();

  for step in 1..grid.cols() {
    let mut new_paths = Vec::new();
    for i in 0..n {
      let mut j = (i + n - 1) % n;
      if old[i] <= old[j] {
        j = i;
      }
      if old[(i + 1) % n] < old[j] {
        j = (i + 1) % n;
      }
      new[i] = old[j] + grid.weight(i, step);
      let mut p = old_paths[j].clone();
      p.push(j);
      new_paths.push(p);
    }
    old_paths = new_paths;
  }

  let mut b = 0;
  for i in 0..n {
    if new[i] < new[b] {
      b = i;
    }
  }
  Route {
    cost: new[b],
    rows: old_paths[b].clone(),
  }
}
