//! The cylinder, bottom-up. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

fn show(t: &Vec<Vec<(i64, usize)>>) {
    for line in t {
        eprintln!("{:?}", line);
    }
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let r = grid.rows();
    let c = grid.cols();
    // (cost, where from)
    let mut t = vec![vec![(0i64, 0usize); c]; r];
    for a in 0..r {
        t[a][0].0 = grid.weight(a, 0);
    }
    for b in 1..c {
        let mut mini = i64::MAX;
        let mut mini_row = 0;
        for a in 0..r {
            for s in [a + r - 1, a, a + 1] {
                if t[s % r][b - 1].0 < mini {
                    mini = t[s % r][b - 1].0;
                    mini_row = s % r;
                }
            }
            t[a][b] = (mini + grid.weight(a, b), mini_row);
        }
    }
    // show(&t);

    let mut ans = i32::MAX as i64;
    let mut ans_row = 0;
    for a in 0..r {
        if t[a][c - 1].0 < ans {
            ans = t[a][c - 1].0;
            ans_row = a;
        }
    }
    let mut list = std::collections::VecDeque::new();
    for b in (0..c).rev() {
        list.push_front(ans_row);
        ans_row = t[ans_row][b].1;
    }
    Route { cost: ans, rows: list.into() }
}
