use puzzles::cylinder::{Cylinder, Route};

struct Snail {
    row: usize,
    paid: i64,
    trail: Vec<usize>,
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let n = grid.rows();
    // dp table, one snail per row
    let mut dp: Vec<Snail> = vec![];
    for r in 0..n {
        dp.push(Snail { row: r, paid: 0, trail: vec![r] });
    }

    for c in 1..grid.cols() {
        for s in dp.iter_mut() {
            let mut moves = vec![(s.row + n - 1) % n, s.row, (s.row + 1) % n];
            moves.sort_by_key(|m| grid.weight(*m, c));
            s.row = moves[0];
            s.paid += grid.weight(s.row, c);
            s.trail.push(s.row);
        }
    }

    dp.sort_by_key(|s| s.paid);
    for s in &dp {
        println!("snail paid {}", s.paid);
    }
    Route { cost: dp[0].paid, rows: dp[0].trail.clone() }
}
