use puzzles::cylinder::{Cylinder, Route};

// paid = what the snail has paid up to now
fn travel(grid: &Cylinder, lane: usize, step: usize, paid: i64, memo: &mut Vec<Vec<Option<i64>>>) -> i64 {
    let paid = paid + grid.weight(lane, step);
    if step == 0 {
        return paid;
    }
    if let Some(m) = memo[lane][step] {
        return m;
    }
    let mut lower = lane + 1;
    if lower > grid.rows() {
        lower = 0;
    }
    let mut higher = grid.rows() - 1;
    if lane != 0 {
        higher = lane - 1;
    }
    let mut m = travel(grid, higher, step - 1, paid, memo);
    m = m.min(travel(grid, lane, step - 1, paid, memo));
    m = m.min(travel(grid, lower, step - 1, paid, memo));
    memo[lane][step] = Some(m);
    m
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut memo = vec![vec![None; grid.cols()]; grid.rows()];
    let mut totals = vec![];
    for lane in 0..grid.rows() {
        totals.push(travel(grid, lane, grid.cols() - 1, 0, &mut memo));
    }
    Route { cost: totals.into_iter().min().unwrap(), rows: vec![] }
}
