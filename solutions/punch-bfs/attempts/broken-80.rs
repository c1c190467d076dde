use puzzles::punch::Town;
use std::collections::VecDeque;

#[derive(Copy, Clone, PartialEq, Debug)]
struct Pt { x: usize, y: usize }

fn cells(t: &Town, p: Pt, corners: bool) -> Vec<Pt> {
    let mut v = vec![];
    for dy in -1isize..=1 {
        for dx in -1isize..=1 {
            if !corners && dx.abs() == dy.abs() { continue; }
            let q = Pt { x: p.x.wrapping_add_signed(dx), y: p.y.wrapping_add_signed(dy) };
            if q.x < t.cols() && q.y < t.rows() { v.push(q); }
        }
    }
    v
}

fn show(g: &Vec<Vec<usize>>) {
    for l in g { println!("{:?}", l); }
}

pub fn min_punches(town: &Town) -> usize {
    let mut g = vec![vec![usize::MAX; town.cols()]; town.rows()];
    g[0][0] = 0;
    let mut open = VecDeque::new();
    open.push_back(Pt { x: 0, y: 0 });
    while let Some(me) = open.pop_front() {
        let base = g[me.y][me.x];
        for nb in cells(town, me, false) {
            if town.is_blocked(nb.x, nb.y) {
                for hole in cells(town, nb, true) {
                    if g[hole.y][hole.x] > base + 1 {
                        g[hole.y][hole.x] = base;
                        open.push_back(hole);
                    }
                }
            } else if g[nb.y][nb.x] > base {
                g[nb.y][nb.x] = base;
                open.push_front(nb);
            }
        }
    }
    // show(&g);
    g[town.rows() - 1][town.cols() - 1]
}
