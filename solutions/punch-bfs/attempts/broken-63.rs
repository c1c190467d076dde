use puzzles::punch::Town;
use std::collections::VecDeque;

const UNKNOWN: usize = 250001; // 500*500+1

fn hit_wall(wr: usize, wc: usize, p: usize, mut map: Vec<Vec<usize>>, line: &mut VecDeque<(usize, usize)>) {
    let mut r = if wr > 0 { wr - 1 } else { 0 };
    while r <= wr + 1 && r < map.len() {
        let mut c = if wc > 0 { wc - 1 } else { 0 };
        while c <= wc + 1 && c < map[0].len() {
            if p + 1 < map[r][c] {
                map[r][c] = p + 1;
                line.push_back((r, c));
            }
            c += 1;
        }
        r += 1;
    }
}

pub fn min_punches(town: &Town) -> usize {
    let nr = town.rows();
    let nc = town.cols();
    let mut map = vec![vec![UNKNOWN; nc]; nr];
    let mut line = VecDeque::new();
    map[0][0] = 0;
    line.push_back((0, 0));

    while let Some((r, c)) = line.pop_front() {
    let p = map[r][c];
    let mut nbrs = vec![];
    if r > 0 { nbrs.push((r - 1, c)) }
    if r < nr - 1 { nbrs.push((r + 1, c)) }
    if c > 0 { nbrs.push((r, c - 1)) }
    if c < nc - 1 { nbrs.push((r, c + 1)) }
    for (a, b) in nbrs {
        if town.is_blocked(a, b) {
            hit_wall(a, b, p, map.clone(), &mut line);
        } else if p < map[a][b] {
            map[a][b] = p;
            line.push_front((a, b));
        }
    }
    return map[nr - 1][nc - 1];
    }
    UNKNOWN
}
