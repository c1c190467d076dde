use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
  let reachable = |s: &Square| s.x <= to.x && s.y <= to.y;
  let mut cnt = 1;
  let mut v = Vec::with_capacity(64);
  v.push(from);
  while let Some(cur) = v.pop() {
    if cur == to {
      cnt += 1;
      continue;
    }
    let nexts = [from.up(), from.right()];
    v.extend(nexts.into_iter().filter(reachable));
  }
  cnt
}
