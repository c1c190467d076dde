use puzzles::punch::Town;
use std::collections::VecDeque;

#[derive(Clone, Copy, PartialEq, Debug)]
struct Point {
    r: isize,
    c: isize,
}

fn relax(table: &mut Vec<Vec<u8>>, p: Point, value: u8) -> bool {
    if p.r < 0 || p.c < 0 || p.r as usize >= table.len() || p.c as usize >= table[0].len() {
        return false;
    }
    if value < table[p.r as usize][p.c as usize] {
        table[p.r as usize][p.c as usize] = value;
        return true;
    }
    false
}

pub fn min_punches(town: &Town) -> usize {
    let start = Point { r: 0, c: 0 };
    let end = Point { r: town.rows() as isize - 1, c: town.cols() as isize - 1 };
    let is_open = |p: Point| p.r >= 0 && p.c >= 0 && p.r <= end.r && p.c <= end.c && !town.is_blocked(p.r as usize, p.c as usize);
    let mut table = vec![vec![u8::MAX; town.cols()]; town.rows()];
    let mut pending: VecDeque<Point> = VecDeque::new();
    relax(&mut table, start, 0);

    while let Some(p) = pending.pop_back() {
        let value = table[p.r as usize][p.c as usize];
        if p == end {
            return value as usize;
        }
        for (dr, dc) in [(0, -1), (-1, 0), (0, 1), (1, 0)] {
            let n = Point { r: p.r + dr, c: p.c + dc };
            if is_open(n) && relax(&mut table, n, value) {
                pending.push_front(n);
            }
            let mid = n;
            for er in -1..=1 {
                for ec in -1..=1 {
                    let n = Point { r: mid.r + er, c: mid.c + ec };
                    if relax(&mut table, n, value + 1) {
                        pending.push_back(n);
                    }
                }
            }
        }
    }
    table[end.r as usize][end.c as usize] as usize
}
