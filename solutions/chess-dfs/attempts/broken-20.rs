use puzzles::chess::Square;

fn moves_left(s: Square, t: Square) -> usize {
    (t.x - s.x) + (t.y - s.y)
}

fn rec(s: Square, t: Square, acc: &mut u64) {
    let left = moves_left(s, t);
    if left > 14 {
        return;
    }
    if left == 0 {
        *acc += *acc + 1;
        return;
    }
    let first = s.right();
    let second = s.right();
    rec(first, t, acc);
    rec(second, t, acc);
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut acc = 0;
    rec(from, to, &mut acc);
    acc
}
