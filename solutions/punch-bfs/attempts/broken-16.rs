use puzzles::punch::Town;
use std::cmp::min;
#[allow(unused_imports)]
use std::collections::VecDeque;

pub fn min_punches(town: &Town) -> usize {
    let r = town.rows();
    let c = town.cols();
    let mut dp = vec![vec![100000; c]; r];
    dp[0][0] = 0;
    for i in 0..r {
        for j in 0..c {
            let extra = if town.is_blocked(i, j) { 1 } else { 0 };
            if i > 0 {
                dp[i][j] = min(dp[i][j], dp[i - 1][j] + extra);
            }
            if j > 0 {
                dp[i][j] = min(dp[i][j], dp[i][j - 1] + extra);
            }
            // punches
            if i > 1 {
                dp[i][j] = min(dp[i][j], dp[i - 2][j] + 1);
            }
            if j > 1 {
                dp[i][j] = min(dp[i][j], dp[i][j - 2] + 1);
            }
            if i > 0 && j > 0 {
                dp[i][j] = min(dp[i][j], dp[i - 1][j - 1] + 1);
            }
        }
    }
    dp[r - 1][c - 1]
}
