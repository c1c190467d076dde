use puzzles::chess::Square;

#[derive(Default)]
struct Stats {
    arrivals: u64,
    looked_at: u64,
}

fn can_continue(s: Square, t: Square) -> bool {
    s.x <= t.x && s.y <= t.y && s != t
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut stats = Stats::default();
    let mut open_squares = vec![from];
    while let Some(s) = open_squares.pop() {
        stats.looked_at += 1;
        if !can_continue(s, to) {
            continue;
        }
        if s == to {
            stats.arrivals += 1;
        }
        open_squares.push(s.up());
        open_squares.push(s.right());
    }
    // dbg!(stats.looked_at);
    stats.arrivals
}
