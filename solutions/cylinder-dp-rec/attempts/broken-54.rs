use puzzles::cylinder::{Cylinder, Route};

const NOT_YET: i64 = -1;

fn go(r: usize, c: usize, g: &Cylinder, mem: &mut Vec<Vec<i64>>, dad: &mut Vec<Vec<usize>>) -> i64 {
  if mem[r][c] != NOT_YET { return mem[r][c] }
  if c == 0 {
    mem[r][c] = g.weight(r, c);
  } else {
    let mut cand = vec![r];
    cand.push(if r > 0 { r - 1 } else { g.rows() - 1 });
    cand.push(if r < g.rows() - 1 { r + 1 } else { 0 });
    let mut b = i64::MAX;
    for q in cand {
      let t = go(q, c - 1, g, mem, dad);
      if t < b { b = t; dad[r][c] = q; }
    }
    mem[r][c] = b + g.weight(r, c);
  }
  mem[r][c]
}

pub fn shortest_path(g: &Cylinder) -> Route {
  let w = g.cols();
  let mut mem = vec![vec![0; w]; g.rows()];
  let mut dad = vec![vec![0; w]; g.rows()];

  let mut e = 0;
  for r in 0..g.rows() {
    if go(r, w - 1, g, &mut mem, &mut dad) < go(e, w - 1, g, &mut mem, &mut dad) { e = r }
  }
  let mut rows = vec![e; w];
  for c in (1..w).rev() {
    rows[c - 1] = dad[e][c];
  }
  println!("done, exit {}", e);
  Route { cost: mem[e][w - 1], rows }
}
