use puzzles::chess::Square;

fn extend(trail: &mut Vec<Square>, to: Square) -> usize {
    let head = *trail.last().unwrap();
    if head == to {
        return trail.len() - 1;
    }
    let mut below = 0;
    for step in [Square::right, Square::up] {
        let s = step(head);
        if s.x > to.x || s.y > to.y {
            continue;
        }
        trail.push(s);
        below += extend(trail, to);
        trail.pop();
    }
    below
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut trail = vec![from];
    extend(&mut trail, to) as u64
}
