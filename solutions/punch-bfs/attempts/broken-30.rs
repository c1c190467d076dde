use puzzles::punch::Town;
use std::collections::VecDeque;

const DR: [i32; 4] = [1, -1, 0, 0];
const DC: [i32; 4] = [0, 0, 1, -1];

pub fn min_punches(town: &Town) -> usize {
    let rows = town.rows() as i32;
    let cols = town.cols() as i32;
    let id = |r: i32, c: i32| (r * rows + c) as usize;
    let ok = |r: i32, c: i32| 0 <= r && r < rows && 0 <= c && c < cols;

    let mut cost: Vec<u32> = vec![u32::MAX; (rows * cols) as usize];
    let mut open: VecDeque<u16> = VecDeque::new();
    cost[0] = 0;
    open.push_back(0);

    while let Some(v) = open.pop_front() {
        let r = v as i32 / cols;
        let c = v as i32 % cols;
        let k = cost[v as usize];
        for i in 0..4 {
            let (r2, c2) = (r + DR[i], c + DC[i]);
            if ok(r2, c2) && !town.is_blocked(r2 as usize, c2 as usize) && cost[id(r2, c2)] > k {
                cost[id(r2, c2)] = k;
                open.push_front(id(r2, c2) as u16);
            }
        }
        for i in 0..25 {
            if i == 0 || i == 4 || i == 20 || i == 24 {
                continue;
            }
            let (r2, c2) = (r + i / 5 - 2, c + i % 5 - 2);
            if ok(r2, c2) && cost[id(r2, c2)] > k + 1 {
                cost[id(r2, c2)] = k + 1;
                open.push_back(id(r2, c2) as u16);
            }
        }
    }
    *cost.last().unwrap() as usize
}
