use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let start = (from.x as i8, from.y as i8);
    let end = (to.x as i8, to.y as i8);
    let mut xs = [(0i8, 0i8); 100];
    let mut sp = 0;
    let mut total = 0u64;

    while sp > 0 {
        sp -= 1;
        let (x, y) = xs[sp];
        if (x, y) == end {
            total += 1;
        }
        if x + 1 <= end.0 {
            xs[sp] = (x + 1, y);
            sp += 1;
        }
        if y + 1 <= end.1 {
            xs[sp] = (x, y + 1);
            sp += 1;
        }
    }
    total
}
