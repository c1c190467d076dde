use puzzles::chess::Square;
use std::cmp;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let ans = dfs(from, to);
    ans as u64
}

fn dfs(target: Square, cur: Square) -> i64 {
    let dx = target.x as i64 - cur.x as i64;
    let dy = target.y as i64 - cur.y as i64;

    if dx < 0 || dy < 0 {
        0
    } else if dx == 0 && dy == 0 {
        1
    } else {
        let going_right = dfs(target, cur.right());
        let going_up = dfs(target, cur.up());
        cmp::max(going_right, going_up)
    }
}

/*
fn fact(n: u64) -> u64 {
    if n == 0 { 1 } else { n * fact(n - 1) }
}
*/
