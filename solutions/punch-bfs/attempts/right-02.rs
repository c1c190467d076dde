use puzzles::punch::Town;
use std::collections::VecDeque;

// The padded map has a border of 2, so neighbours are plain offsets.
pub fn min_punches(town: &Town) -> usize {
    let stride = town.cols() + 4;
    let size = stride * (town.rows() + 4);
    // The border holds 0, so nothing can ever lower it.
    let mut count = vec![0u16; size];
    let mut open = vec![false; size];
    let mut goal = 0;
    for r in 0..town.rows() {
        for c in 0..town.cols() {
            goal = (r + 2) * stride + c + 2;
            count[goal] = u16::MAX;
            open[goal] = !town.is_blocked(r, c);
        }
    }
    let start = 2 * stride + 2;
    count[start] = 0;
    let mut dq = VecDeque::from([start]);
    while let Some(v) = dq.pop_front() {
        let k = count[v];
        for u in [v - stride, v - 1, v + 1, v + stride] {
            if open[u] {
                if k < count[u] {
                    count[u] = k;
                    dq.push_front(u);
                }
                continue;
            }
            for mid in [u - stride, u, u + stride] {
                for z in mid - 1..=mid + 1 {
                    if k + 1 < count[z] {
                        count[z] = k + 1;
                        dq.push_back(z);
                    }
                }
            }
        }
    }
    count[goal].into()
}
