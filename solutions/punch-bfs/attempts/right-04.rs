use puzzles::punch::Town;
use std::collections::VecDeque;

// I search from the goal back to the start (the moves are symmetric),
// and I use the BACK of the deque as the cheap end.
pub fn min_punches(town: &Town) -> usize {
    let (h, w) = (town.rows(), town.cols());
    let mut left: Vec<Vec<Option<u32>>> = vec![vec![None; h]; w];
    left[w - 1][h - 1] = Some(0);
    let mut d = VecDeque::new();
    d.push_back((w - 1, h - 1));
    while let Some((x, y)) = d.pop_back() {
        let mine = left[x][y].unwrap();
        for nx in x.max(2) - 2..w.min(x + 3) {
            for ny in y.max(2) - 2..h.min(y + 3) {
                let price = match nx.abs_diff(x) + ny.abs_diff(y) {
                    0 | 4 => continue,
                    1 => town.is_blocked(ny, nx) as u32,
                    _ => 1,
                };
                if left[nx][ny].is_none_or(|old| old > mine + price) {
                    left[nx][ny] = Some(mine + price);
                    if price == 0 { d.push_back((nx, ny)) } else { d.push_front((nx, ny)) }
                }
            }
        }
    }
    left[0][0].unwrap() as usize
}
