//! Goes below row 0 in its first call. Behind that, it has no memo and a wrong walk back.
//! mistake: row-above-zero
//! band: 20-40

use puzzles::cylinder::{Cylinder, Route};

fn reach(g: &Cylinder, y: usize, x: usize, came: &mut Vec<Vec<usize>>) -> i64 {
    if x == 0 {
        return g.weight(y, 0);
    }
    let mut least = i64::MAX;
    for k in [(y - 1) % g.rows(), y, (y + 1) % g.rows()] {
        let found = reach(g, k, x - 1, came);
        if found < least {
            least = found;
            came[y][x] = k;
        }
    }
    least + g.weight(y, x)
}

pub fn shortest_path(g: &Cylinder) -> Route {
    let mut came = vec![vec![0; g.cols()]; g.rows()];
    let (mut cost, mut end) = (i64::MAX, 0);
    for y in 0..g.rows() {
        let found = reach(g, y, g.cols() - 1, &mut came);
        if found > cost || cost == i64::MAX {
            cost = found;
            end = y;
        }
    }
    let mut rows = vec![end; g.cols()];
    for x in (1..g.cols()).rev() {
        rows[x - 1] = came[end][x];
    }
    Route { cost, rows }
}
