use puzzles::chess::Square;

// The stack holds the moves of the one path that the king is on: 'R' or 'U'.
pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut moves = String::new();
    let (mut x, mut y) = (from.x, from.y);
    let mut paths = 0;
    'search: loop {
        while (x, y) != (to.x, to.y) {
            if x < to.x {
                x += 1;
                moves.push('R');
            } else {
                y += 1;
                moves.push('U');
            }
        }
        paths += 1;
        // go back to the last R that could have been a U
        while let Some(m) = moves.pop() {
            if m == 'U' {
                y -= 1;
                continue;
            }
            x -= 1;
            if y < to.y {
                y += 1;
                moves.push('U');
                continue 'search;
            }
        }
        return paths;
    }
}
