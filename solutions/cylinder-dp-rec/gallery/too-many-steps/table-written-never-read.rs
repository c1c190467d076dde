//! Stores every result in a table but never looks it up; i32 sums and a route of digits.
//! mistake: no-memo, 32-bit-sums, route-as-digits
//! band: 30-60

use puzzles::cylinder::{Cylinder, Route};

fn go(g: &Cylinder, row: usize, col: usize, dp: &mut Vec<Vec<i32>>) -> (i32, String) {
    let w = g.weight(row, col) as i32;
    if col == 0 {
        dp[row][col] = w;
        return (w, row.to_string());
    }
    let n = g.rows();
    let one = go(g, (row + n - 1) % n, col - 1, dp);
    let two = go(g, row, col - 1, dp);
    let three = go(g, (row + 1) % n, col - 1, dp);
    let mut pick;
    if one.0 <= two.0 && one.0 <= three.0 {
        pick = one;
    } else if two.0 <= three.0 {
        pick = two;
    } else {
        pick = three;
    }
    pick.1.push_str(&row.to_string());
    dp[row][col] = pick.0 + w; // memoize
    (dp[row][col], pick.1)
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut dp = vec![vec![0; grid.cols()]; grid.rows()];
    let mut ans = go(grid, 0, grid.cols() - 1, &mut dp);
    let mut k = 1;
    while k < grid.rows() {
        let t = go(grid, k, grid.cols() - 1, &mut dp);
        if t.0 < ans.0 {
            ans = t
        }
        k += 1;
    }
    // println!("{:?}", dp);
    Route { cost: ans.0.into(), rows: ans.1.chars().map(|c| c as usize - '0' as usize).collect() }
}
