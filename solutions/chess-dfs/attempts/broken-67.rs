use puzzles::chess::Square;
use std::collections::HashSet;

/// DFS like in lecture 6
pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut seen: HashSet<Square> = HashSet::new();
    let mut st = vec![from];
    let mut n: u64 = 0;
    while let Some(v) = st.pop() {
        if v == to {
            n += 1;
            break;
        }
        if seen.contains(&v) {
            continue;
        }
        seen.insert(v);
        for w in [v.right(), v.up()] {
            if w.x <= to.x && w.y <= to.y { st.push(w); }
        }
    }
    n
}
