use puzzles::chess::Square;

#[derive(Debug, Clone, Copy)]
enum Dir { Right, Up }

fn apply(s: Square, d: Dir) -> Square {
    match d {
        Dir::Right => s.right(),
        Dir::Up => s.up(),
    }
}

/* depth first search
 * returns how many ways there are */
fn search(target: Square, here: Square) -> u64 {
    if here == target {
        return 1
    }
    let mut acc = 0;
    for d in [Dir::Right, Dir::Up] {
        let there = apply(here, d);
        if there.x <= target.x && there.y <= target.y {
            acc += search(target, there);
            return acc;
        }
    }
    acc
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    assert!(from.x <= 8 && from.y <= 8, "bad square");
    search(from, to)
}
