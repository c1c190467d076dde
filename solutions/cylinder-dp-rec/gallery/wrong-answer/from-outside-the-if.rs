//! Stores each row that it tries, and not only a cheaper one.
//! mistake: route-mismatch
//! band: 55-85

use puzzles::cylinder::{Cylinder, Route};

type Memo = Vec<Vec<Option<i64>>>;

fn reach(g: &Cylinder, y: usize, x: usize, memo: &mut Memo, came: &mut Vec<Vec<usize>>) -> i64 {
    if x == 0 {
        return g.weight(y, 0);
    }
    if let Some(known) = memo[y][x] {
        return known;
    }
    let mut least = i64::MAX;
    for k in [(y + g.rows() - 1) % g.rows(), y, (y + 1) % g.rows()] {
        let found = reach(g, k, x - 1, memo, came);
        if found < least {
            least = found;
        }
        came[y][x] = k;
    }
    memo[y][x] = Some(least + g.weight(y, x));
    least + g.weight(y, x)
}

pub fn shortest_path(g: &Cylinder) -> Route {
    let mut came = vec![vec![0; g.cols()]; g.rows()];
    let mut memo = vec![vec![None; g.cols()]; g.rows()];
    let (mut cost, mut end) = (i64::MAX, 0);
    for y in 0..g.rows() {
        let found = reach(g, y, g.cols() - 1, &mut memo, &mut came);
        if found < cost {
            cost = found;
            end = y;
        }
    }
    let mut rows = vec![end; g.cols()];
    for x in (1..g.cols()).rev() {
        rows[x - 1] = came[rows[x]][x];
    }
    Route { cost, rows }
}
