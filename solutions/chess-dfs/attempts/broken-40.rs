use puzzles::chess::Square;
use std::collections::HashMap;

fn solve(a: Square, b: Square, cache: &mut HashMap<usize, u8>) -> u8 {
    if a == b {
        return 1;
    }
    if a.x > b.x || a.y > b.y {
        return 0;
    }
    let key = a.x + a.y;
    if let Some(v) = cache.get(&key) {
        return *v;
    }
    let v = solve(a.right(), b, cache) + solve(a.up(), b, cache);
    cache.insert(key, v);
    v
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut cache = HashMap::new();
    u64::from(solve(from, to, &mut cache))
}
