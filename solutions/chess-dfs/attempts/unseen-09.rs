use puzzles::chess::Square;

type Count = u8;

#[derive(Debug, Clone, Copy)]
enum Dir {
    Right,
    Up,
}

fn step(s: Square, d: Dir) -> Square {
    match d {
        Dir::Right => s.right(),
        Dir::Up => s.up(),
    }
}

fn go(s: Square, t: Square) -> Count {
    if s == t {
        return 1;
    }
    let mut sum: Count = 0;
    for d in [Dir::Right, Dir::Up] {
        let nxt = step(s, d);
        if nxt.x > 8 || nxt.y > 8 {
            continue;
        }
        if nxt.x <= t.x && nxt.y <= t.y {
            sum += go(nxt, t);
        }
    }
    sum
}

/// The number of paths from `from` to `to`, where each move goes one square right or up.
pub fn count_paths(from: Square, to: Square) -> u64 {
    go(from, to) as u64
}
