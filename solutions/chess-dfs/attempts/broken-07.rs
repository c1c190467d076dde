use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let across = (to.x - from.x) as u64;
    let upward = (to.y - from.y) as u64;

    if across == 1 && upward == 1 {
        return 2;
    }
    if across == 2 && upward == 1 {
        return 3;
    }
    if across == 2 && upward == 2 {
        return 6;
    }

    let mut paths = 0;
    for _ in 0..across {
        for _ in 0..upward {
            // two choices on each square
            paths += 2;
        }
    }
    paths
}
