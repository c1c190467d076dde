use puzzles::punch::Town;
use std::collections::VecDeque;

static BIG: usize = 99;

static WALK: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
static PUNCH: [(i32, i32); 20] = [
    (-2, -1), (-2, 0), (-2, 1),
    (-1, -2), (-1, -1), (-1, 0), (-1, 1), (-1, 2),
    (0, -2), (0, -1), (0, 1), (0, 2),
    (1, -2), (1, -1), (1, 0), (1, 1), (1, 2),
    (2, -1), (2, 0), (2, 1),
];

fn valid(r: i32, c: i32, town: &Town) -> bool {
    r > 0 && c > 0 && (r as usize) < town.rows() && (c as usize) < town.cols()
}

fn show(t: &Vec<Vec<usize>>) {
    for row in t {
        eprintln!("{:?}", row);
    }
}

pub fn min_punches(town: &Town) -> usize {
    let mut t = vec![vec![BIG; town.cols()]; town.rows()];
    let mut d = VecDeque::new();
    t[0][0] = 0;
    d.push_back((0, 0, 0));
    while let Some((r, c, p)) = d.pop_front() {
        if p > t[r as usize][c as usize] {
            continue;
        }
        for (x, y) in WALK {
            if valid(r + x, c + y, town) {
                let (u, v) = ((r + x) as usize, (c + y) as usize);
                if !town.is_blocked(u, v) && p < t[u][v] {
                    t[u][v] = p;
                    d.push_front((r + x, c + y, p));
                }
            }
        }
        for (x, y) in PUNCH {
            if valid(r + x, c + y, town) {
                let (u, v) = ((r + x) as usize, (c + y) as usize);
                if p + 1 < t[u][v] {
                    t[u][v] = p + 1;
                    d.push_back((r + x, c + y, p + 1));
                }
            }
        }
    }
    // show(&t);
    t[town.rows() - 1][town.cols() - 1]
}
