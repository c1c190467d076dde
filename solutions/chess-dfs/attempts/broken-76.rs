use puzzles::chess::Square;

fn next_squares(p: Square, dest: Square) -> Vec<Square> {
    let mut out = vec![];
    let r = p.right();
    let u = p.up();
    if r.x <= 8 && r.x <= dest.x {
        out.push(r);
    }
    if u.y < 8 && u.y <= dest.y {
        out.push(u);
    }
    out
}

/// The number of paths from `from` to `to`, where each move goes one square right or up.
pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut counter: u8 = 0;
    let mut open = vec![from];
    while let Some(p) = open.pop() {
        if p == to { counter += 1; }
        else { open.extend(next_squares(p, to)); }
    }
    counter as u64
}

#[test]
fn small() {
    assert_eq!(count_paths(Square { x: 1, y: 1 }, Square { x: 2, y: 2 }), 2);
}
