use puzzles::cylinder::{Cylinder, Route};

// going backwards so the route comes out in the right order
pub fn shortest_path(grid: &Cylinder) -> Route {
    let n = grid.rows();
    let last = grid.cols() - 1;
    let mut to_go = vec![vec![0; n]; last + 1];
    let mut step = vec![vec![0; n]; last + 1];
    to_go[last] = (0..n).map(|r| grid.weight(r, last)).collect();

    for c in (1..last).rev() {
        for r in 0..n {
            let mut moves = [
                (0, r.wrapping_sub(1) % n),
                (0, r),
                (0, r.wrapping_add(1) % n),
            ];
            for mv in moves.iter_mut() {
                mv.0 = to_go[c + 1][mv.1];
            }
            moves.sort();
            to_go[c][r] = moves[0].0 + grid.weight(r, c);
            step[c][r] = moves[0].1;
        }
    }

    let cost: i64 = *to_go[0].iter().min().unwrap();
    let mut r = to_go[0].iter().position(|&v| v == cost).unwrap();
    let mut rows = vec![];
    for s in &step {
        rows.push(r);
        r = s[r];
    }
    Route { cost, rows }
}
