use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let num_rows: usize = grid.rows();
    let num_cols: usize = grid.cols();
    let mut best: Vec<Vec<i64>> = vec![vec![0; num_cols]; num_rows];
    let mut prev: Vec<Vec<usize>> = vec![vec![0; num_cols]; num_rows];

    let mut r: usize = 0;
    while r < num_rows {
        best[r][0] = grid.weight(r, 0);
        r += 1;
    }

    let mut c: usize = 1;
    while c < num_cols {
        r = 0;
        while r < num_rows {
            let north: usize = (r + num_rows - 1) % num_rows;
            let south: usize = (r + 1) % num_rows;
            let m: i64 = best[north][c - 1].min(best[r][c - 1]).min(best[south][c - 1]);
            if m == best[north][c - 1] {
                prev[r][c] = north;
            } else if m == best[south][c - 1] {
                prev[r][c] = south;
            } else {
                prev[r][c] = r;
            }
            best[r][c] = m + grid.weight(r, c);
            r += 1;
        }
        c += 1;
    }

    c = num_cols - 1;
    let mut pos: usize = 0;
    r = 1;
    while r < num_rows {
        if best[r][c] < best[pos][c] {
            pos = r;
        }
        r += 1;
    }
    let total: i64 = best[pos][c];

    let mut route: Vec<usize> = vec![0; num_cols];
    route[c] = pos;
    while c > 0 {
        pos = prev[pos][c];
        route[c - 1] = pos;
    }
    return Route { cost: total, rows: route };
}
