use puzzles::chess::Square;
use std::collections::HashMap;

fn maze(r: i32, c: i32, goal: (i32, i32), busy: &mut HashMap<(i32, i32), bool>) -> u64 {
    if r < 0 || c < 0 || r > 7 || c > 7 {
        return 0;
    }
    if *busy.get(&(r, c)).unwrap_or(&false) {
        return 0;
    }
    busy.insert((r, c), true);
    if (r, c) == goal {
        return 1;
    }
    let mut ways = 0;
    ways += maze(r + 1, c, goal, busy);
    ways += maze(r, c + 1, goal, busy);
    ways += maze(r - 1, c, goal, busy);
    ways += maze(r, c - 1, goal, busy);
    busy.insert((r, c), false);
    ways
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut busy = HashMap::new();
    maze(from.x as i32, from.y as i32, (to.x as i32, to.y as i32), &mut busy)
}
