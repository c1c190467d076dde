use puzzles::punch::Town;
use std::collections::BinaryHeap;

// (down, across, cost)
const MOVES: [(isize, isize, i32); 24] = [
    (0, 1, 0), (1, 0, 0), (0, -1, 0), (-1, 0, 0),
    (-2, -1, 1), (-2, 0, 1), (-2, 1, 1),
    (-1, -2, 1), (-1, -1, 1), (-1, 0, 1), (-1, 1, 1), (-1, 2, 1),
    (0, -2, 1), (0, -1, 1), (0, 1, 1), (0, 2, 1),
    (1, -2, 1), (1, -1, 1), (1, 0, 1), (1, 1, 1), (1, 2, 1),
    (2, -1, 1), (2, 0, 1), (2, 1, 1),
];

pub fn min_punches(town: &Town) -> usize {
    let w = town.cols();
    let mut d = vec![i32::MAX; town.rows() * w];
    d[0] = 0;
    // costs are negated, as in C++
    let mut pq: BinaryHeap<(i32, usize)> = BinaryHeap::new();
    pq.push((0, 0));
    while !pq.is_empty() {
        let (neg, v) = pq.pop().unwrap();
        if -neg != d[v] { continue; }
        for (a, b, cost) in MOVES {
            let r = (v / w).wrapping_add_signed(a);
            let c = (v % w).wrapping_add_signed(b);
            if r >= town.rows() || c >= w { continue; }
            if cost == 0 && town.is_blocked(r, c) { continue; }
            let u = r * w + c;
            if d[v] + cost < d[u] {
                d[u] = d[v] + cost;
                pq.push((-d[u], u));
            }
        }
    }
    d[d.len() - 1] as usize
}
