use puzzles::punch::Town;
use std::collections::VecDeque;

pub fn min_punches(town: &Town) -> usize {
    let height = town.rows() as i32;
    let width = town.cols() as i32;
    let mut moves: Vec<(i32, i32, u32)> = vec![(1, 0, 0), (0, 1, 0), (-1, 0, 0), (0, -1, 0)];
    for a in -2..=2 {
        for b in -2..=2 {
            if a * a + b * b < 8 {
                moves.push((a, b, 1));
            }
        }
    }
    let mut cnt = vec![1_000_000u32; (height * width) as usize];
    let mut line: VecDeque<u16> = VecDeque::with_capacity(1024);
    cnt[0] = 0;
    line.push_back(0);
    while let Some(code) = line.pop_front() {
        let y = code as i32 / width;
        let x = code as i32 % width;
        for &(a, b, price) in &moves {
            if !(0..height).contains(&(y + a)) || !(0..width).contains(&(x + b)) { continue }
            if price == 0 && town.is_blocked((y + a) as usize, (x + b) as usize) { continue }
            let to = ((y + a) * width + x + b) as usize;
            let val = cnt[code as usize] + price;
            if val < cnt[to] {
                cnt[to] = val;
                match price {
                    0 => line.push_front(to as u16),
                    _ => line.push_back(to as u16),
                }
            }
        }
    }
    cnt[cnt.len() - 1] as usize
}
