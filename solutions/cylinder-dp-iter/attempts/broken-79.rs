use puzzles::cylinder::{Cylinder, Route};

// togo[r][c] = what the snail still pays from (r,c) to the end
// then the route comes out in the right order by itself
pub fn shortest_path(grid: &Cylinder) -> Route {
    let (h, w) = (grid.rows(), grid.cols());
    let mut togo = vec![vec![0i64; w]; h];
    let mut next = vec![vec![0usize; w]; h];
    (0..h).for_each(|r| togo[r][w - 1] = grid.weight(r, w - 1));

    for c in 0..w - 1 {
        for r in 0..h {
            let (v, n) = [h - 1, 0, 1]
                .iter()
                .map(|o| (r + o) % h)
                .map(|n| (togo[n][c + 1], n))
                .min()
                .unwrap();
            togo[r][c] = v + grid.weight(r, c);
            next[r][c] = n;
        }
    }

    let mut start = 0;
    for r in 1..h {
        if togo[start][0] < togo[r][0] {
            start = r;
        }
    }
    let mut rows = vec![start];
    for c in 0..w - 1 {
        rows.push(next[rows[c]][c]);
    }
    Route { cost: togo[start][0], rows }
}
