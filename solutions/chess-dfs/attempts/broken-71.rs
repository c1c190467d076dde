use puzzles::chess::Square;

// the moves of the king
const MOVES: [(usize, usize); 3] = [(1, 0), (0, 1), (1, 1)];

pub fn count_paths(from: Square, to: Square) -> u64 {
    let (tx, ty) = (to.x, to.y);
    let mut stack: Vec<(usize, usize)> = vec![(from.x, from.y)];
    let mut paths = 0u64;
    loop {
        match stack.pop() {
            None => break,
            Some((x, y)) => {
                paths += 1;
                if (x, y) == (tx, ty) {
                    continue;
                }
                for (dx, dy) in MOVES {
                    if x + dx <= tx && y + dy <= ty {
                        stack.push((x + dx, y + dy));
                    }
                }
            }
        }
    }
    paths
}
