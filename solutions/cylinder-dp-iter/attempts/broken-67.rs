// only one column is needed at a time -> saves memory
use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let last = grid.rows() - 1;
    let mut best: Vec<i64> = (0..=last).map(|r| grid.weight(r, 0)).collect();
    let mut paths: Vec<Vec<usize>> = (0..=last).map(|r| vec![r]).collect();

    for c in 1..grid.cols() {
        let old_paths = paths.clone();
        for r in 0..=last {
            let up = if r == 0 { last } else { r - 1 };
            let down = if r == last { last } else { r + 1 };
            let mut pick = up;
            if best[r] < best[pick] { pick = r }
            if best[down] < best[pick] { pick = down }
            best[r] = best[pick] + grid.weight(r, c);
            paths[r] = old_paths[pick].clone();
            paths[r].push(r);
        }
    }

    let mut winner = 0;
    for r in 1..=last {
        if best[r] < best[winner] { winner = r; }
    }
    Route { cost: best[winner], rows: paths[winner].clone() }
}
