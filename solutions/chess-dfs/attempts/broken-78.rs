use puzzles::chess::Square;

#[derive(Clone, Copy, Debug)]
enum Dir { Right, Up }

fn apply(s: Square, d: Dir) -> Square {
    match d {
        Dir::Right => s.right(),
        Dir::Up => s.up(),
    }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    if from == to { return 1 }
    let mut acc = 0;
    for d in [Dir::Right, Dir::Up] {
        let nxt = apply(from, d);
        if nxt.x > to.x || nxt.y > to.y {
            continue; // overshoot
        }
        acc += count_paths(nxt, to);
        return acc;
    }
    acc
}
