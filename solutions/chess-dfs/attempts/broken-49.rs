use puzzles::chess::Square;
use std::collections::HashSet;

fn on_board(s: &Square) -> bool {
    s.x < 8 && s.y < 8
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut explored: HashSet<Square> = HashSet::new();
    let mut pile = Vec::new();
    let mut ways = 0;
    pile.push(from);

    while pile.len() != 0 {
        let top = pile.pop().unwrap();
        if top == to {
            ways = ways + 1;
            continue;
        }
        if explored.contains(&top) { continue; }
        explored.insert(top);

        let a = top.right();
        let b = top.up();
        if on_board(&a) { pile.push(a); }
        if on_board(&b) { pile.push(b); }
        // println!("{:?}", pile);
    }
    return ways;
}
