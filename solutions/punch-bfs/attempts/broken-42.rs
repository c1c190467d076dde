use puzzles::punch::Town;
use std::collections::{BinaryHeap, HashMap};

pub fn min_punches(town: &Town) -> usize {
    let n = town.rows() as i32;
    let m = town.cols() as i32;
    let mut settled: HashMap<(i32, i32), usize> = HashMap::new();
    let mut pq: BinaryHeap<(usize, i32, i32)> = BinaryHeap::new();
    pq.push((0, 0, 0));

    while let Some((k, x, y)) = pq.pop() {
        if settled.contains_key(&(x, y)) {
            continue;
        }
        settled.insert((x, y), k);
        for dx in -2..3 {
            for dy in -2..3 {
                let len = i32::abs(dx) + i32::abs(dy);
                let nx = x + dx;
                let ny = y + dy;
                if len > 3 || nx < 0 || ny < 0 || nx >= n || ny >= m {
                    continue;
                }
                if settled.contains_key(&(nx, ny)) {
                    continue;
                }
                if len == 1 && town.is_blocked(nx as usize, ny as usize) {
                    pq.push((k, nx, ny));
                } else {
                    pq.push((k + 1, nx, ny));
                }
            }
        }
    }
    *settled.get(&(n - 1, m - 1)).expect("goal")
}
