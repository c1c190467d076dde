use puzzles::punch::Town;
use std::collections::VecDeque;

pub fn min_punches(town: &Town) -> usize {
    let R = town.rows() as i32;
    let C = town.cols() as i32;
    let mut solid = vec![];
    for r in 0..town.rows() {
        for c in 0..town.cols() {
            solid.push(town.is_blocked(r, c));
        }
    }
    let mut level = vec![usize::MAX; solid.len()];
    level[0] = 0;
    let mut bfs = VecDeque::new();
    bfs.push_back(0i32);
    while let Some(v) = bfs.pop_front() {
        let l = level[v as usize];
        let mut adj = vec![];
        if v % C < C - 1 { adj.push(v + 1); }
        if v / C < R - 1 { adj.push(v + C); }
        if v % C > 0 { adj.push(v - 1); }
        for u in adj {
            if !solid[u as usize] {
                if level[u as usize] > l {
                    level[u as usize] = l;
                    bfs.push_front(u);
                }
                continue;
            }
            for r in (u / C - 1).max(0)..=(u / C + 1).min(R - 1) {
                for c in (u % C - 1).max(0)..=(u % C + 1).min(C - 1) {
                    let z = (r * C + c) as usize;
                    solid[z] = false;
                    if level[z] > l + 1 {
                        level[z] = l + 1;
                        bfs.push_back(z as i32);
                    }
                }
            }
        }
    }
    let mut result = 0;
    for l in &level {
        if *l != usize::MAX && *l > result {
            result = *l;
        }
    }
    result
}
