use puzzles::cylinder::{Cylinder, Route};

// what is left to pay from this cell on, the cell included
fn remaining(g: &Cylinder, y: usize, x: usize, have: &mut Vec<bool>, pay: &mut Vec<i64>) -> i64 {
    if x >= g.cols() {
        return 0;
    }
    let k = y * g.cols() + x;
    if !have[k] {
        let mut m = remaining(g, y, x + 1, have, pay);
        m = m.min(remaining(g, if y > 0 { y - 1 } else { g.rows() - 1 }, x + 1, have, pay));
        m = m.min(remaining(g, if y < g.rows() - 1 { y + 1 } else { 0 }, x + 1, have, pay));
        pay[k] = m + g.weight(y, x);
        have[k] = true;
    }
    pay[k]
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let h = grid.rows();
    let mut have = vec![false; h * grid.cols()];
    let mut pay = vec![0; h * grid.cols()];
    let mut cost = i64::MAX;
    for y in 0..h {
        cost = cost.min(remaining(grid, y, 0, &mut have, &mut pay));
    }
    let mut budget = cost;
    let mut allowed: Vec<usize> = (0..h).collect();
    let mut rows = vec![];
    for x in 0..grid.cols() {
        let y = *allowed.iter().find(|&&y| pay[y * grid.cols() + x] == budget).unwrap();
        rows.push(y);
        budget -= grid.weight(y, x);
        allowed = vec![y, (y + 1) % h, (y + h - 1) % h];
    }
    assert_eq!(budget, 0);
    Route { cost, rows }
}
