use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let last_r = grid.rows() - 1;
    let last_c = grid.cols() - 1;
    let mut t = vec![vec![0i64; last_c + 1]; last_r + 1];
    let mut p = vec![vec![0usize; last_c + 1]; last_r + 1];

    for r in 0..=last_r { t[r][0] = grid.weight(r, 0) }

    for c in 1..=last_c {
        for r in 0..=last_r {
            let mut three;
            if r == 0 {
                // top
                three = [(t[last_r][c-1], last_r), (t[0][c-1], 0), (t[1][c-1], 1)];
            } else if r == last_r {
                // bottom
                three = [(t[r-1][c-1], r-1), (t[r][c-1], r), (t[1][c-1], 1)];
            } else {
                // middle
                three = [(t[r-1][c-1], r-1), (t[r][c-1], r), (t[r+1][c-1], r+1)];
            }
            three.sort();
            t[r][c] = three[0].0 + grid.weight(r, c);
            p[r][c] = three[0].1;
        }
    }

    let mut ends = vec![];
    for r in 0..=last_r { ends.push((t[r][last_c], r)); }
    ends.sort();
    let (cost, mut r) = ends[0];

    let mut rows = vec![0; last_c + 1];
    for c in (1..=last_c).rev() {
        rows[c] = r;
        r = p[r][c];
    }

    Route { cost, rows }
}
