use puzzles::punch::Town;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn min_punches(town: &Town) -> usize {
    let (h, w) = (town.rows(), town.cols());
    let mut dist = vec![vec![usize::MAX; w]; h];
    let mut heap = BinaryHeap::from([Reverse((0, 0usize, 0usize))]);
    dist[0][0] = 0;
    while let Some(Reverse((d, r, c))) = heap.pop() {
        if d > dist[r][c] {
            continue;
        }
        for nr in r.saturating_sub(2)..h.min(r + 3) {
            for nc in c.saturating_sub(2)..w.min(c + 3) {
                let far = nr.abs_diff(r) + nc.abs_diff(c);
                let nd = d + usize::from(far != 1 || town.is_blocked(nr, nc));
                if far < 4 && nd < dist[nr][nc] {
                    dist[nr][nc] = nd;
                    heap.push(Reverse((nd, nr, nc)));
                }
            }
        }
    }
    dist[h - 1][w - 1]
}
