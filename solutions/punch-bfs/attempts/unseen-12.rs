use puzzles::punch::Town;
use std::collections::VecDeque;

type Table = Vec<Vec<i32>>;
type Deque = VecDeque<(i32, i32)>;

fn in_town(t: &Town, r: i32, c: i32) -> bool {
    0 <= r && r < t.rows() as i32 && 0 <= c && c < t.cols() as i32
}

fn improves(tab: &Table, r: i32, c: i32, v: i32) -> bool {
    let old = tab[r as usize][c as usize];
    old == -1 || v < old
}

fn do_walks(t: &Town, tab: &mut Table, dq: &mut Deque, r: i32, c: i32) {
    let v = tab[r as usize][c as usize];
    for (r1, c1) in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)] {
        if in_town(t, r1, c1) && t.is_blocked(r1 as usize, c1 as usize) {
            if improves(tab, r1, c1, v) {
                tab[r1 as usize][c1 as usize] = v;
                dq.push_front((r1, c1));
            }
        }
    }
}

fn do_punches(t: &Town, tab: &mut Table, dq: &mut Deque, r: i32, c: i32) {
    let v = tab[r as usize][c as usize] + 1;
    for i in -2..2 {
        for j in -2..2 {
            if i * i + j * j == 8 {
                continue;
            }
            if in_town(t, r + i, c + j) && improves(tab, r + i, c + j, v) {
                tab[(r + i) as usize][(c + j) as usize] = v;
                dq.push_back((r + i, c + j));
            }
        }
    }
}

pub fn min_punches(town: &Town) -> usize {
    let mut tab: Table = vec![vec![-1; town.cols()]; town.rows()];
    let mut dq: Deque = VecDeque::new();
    tab[0][0] = 0;
    dq.push_back((0, 0));
    while let Some((r, c)) = dq.pop_front() {
        // println!("at {} {}", r, c);
        do_walks(town, &mut tab, &mut dq, r, c);
        do_punches(town, &mut tab, &mut dq, r, c);
    }
    tab[town.rows() - 1][town.cols() - 1] as usize
}
