use puzzles::cylinder::{Cylinder, Route};

// Dijkstra with an open list. Each column is measured from its own lightest cell.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let n = grid.rows();
    let m = grid.cols();
    let base: Vec<i64> = (0..m).map(|j| (0..n).map(|i| grid.weight(i, j)).min().unwrap()).collect();
    let mut found = vec![vec![false; n]; m];
    let mut before = vec![vec![0; n]; m];
    // kept sorted, dearest first
    let mut open: Vec<(i64, usize, usize)> = (0..n).map(|i| (grid.weight(i, 0) - base[0], i, 0)).collect();
    open.sort();
    open.reverse();

    loop {
        let (d, i, j) = open.pop().unwrap();
        if j == m - 1 {
            let mut rows = vec![i];
            let mut at = i;
            for col in (1..m).rev() {
                at = before[col][at];
                rows.push(at);
            }
            rows.reverse();
            return Route { cost: d + base.iter().sum::<i64>(), rows };
        }
        for k in [i, (i + 1) % n, (i + n - 1) % n] {
            // the price is on the cell, so the first one to get there is the cheapest
            if !found[j + 1][k] {
                found[j + 1][k] = true;
                before[j + 1][k] = i;
                let nd = d + grid.weight(k, j + 1) - base[j + 1];
                let place = open.partition_point(|e| e.0 > nd);
                open.insert(place, (nd, k, j + 1));
            }
        }
    }
}
