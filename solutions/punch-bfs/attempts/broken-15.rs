use std::collections::VecDeque;
use puzzles::punch::Town;

const REACH: [(i32, i32); 20] = [
    (-2, -1), (-2, 0), (-2, 1),
    (-1, -2), (-1, -1), (-1, 0), (-1, 1), (-1, 2),
    (0, -2), (0, -1), (0, 1), (0, 2),
    (1, -2), (1, -1), (1, 0), (1, 1), (1, 2),
    (2, -1), (2, 0), (2, 1),
];
const STEP: [(i32, i32); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

pub fn min_punches(town: &Town) -> usize {
    let rows = town.rows() as i32;
    let cols = town.cols() as i32;
    let mut low = vec![usize::MAX; (rows * cols) as usize];
    let mut pending = VecDeque::new();
    low[0] = 0;
    pending.push_front((0, 0));
    while let Some((py, px)) = pending.pop_front() {
        let mine = low[(py * cols + px) as usize];
        for s in STEP.iter() {
            let (y, x) = (py + s.0, px + s.1);
            if y < 0 || y >= rows || x < 0 || x >= cols || town.is_blocked(y as usize, x as usize) {
                continue;
            }
            let at = (y * cols + x) as usize;
            if mine < low[at] {
                low[at] = mine;
                pending.push_front((y, x));
            }
        }
        for s in REACH.iter() {
            let (y, x) = (py + s.0, px + s.1);
            if y < 0 || y >= rows || x < 0 || x >= cols {
                continue;
            }
            let at = (y * rows + x) as usize;
            if mine + 1 < low[at] {
                low[at] = mine + 1;
            }
        }
    }
    low[(rows * cols - 1) as usize]
}
