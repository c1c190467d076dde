use puzzles::cylinder::{Cylinder, Route};

fn fill(g: &Cylinder, row: usize, col: usize, memo: &mut [Option<i64>], parent: &mut [usize]) -> i64 {
    let n = g.rows();
    let id = col * n + row;
    match memo[id] {
        Some(x) => x,
        None if col == 0 => {
            memo[id] = Some(g.weight(row, col));
            g.weight(row, col)
        }
        None => {
            let mut m = i64::MAX;
            for k in 0..3 {
                let p = (row + n + k - 1) % n;
                let x = fill(g, p, col - 1, memo, parent);
                if x < m {
                    m = x;
                    parent[id] = p;
                }
            }
            memo[id] = Some(m + g.weight(row, col));
            memo[id].unwrap()
        }
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let size = grid.rows() * grid.cols();
    let mut memo = vec![None; size];
    let mut parent = vec![0; size];
    let mut col = grid.cols() - 1;

    let mut lowest = 0;
    let mut at = 0;
    for row in 0..grid.rows() {
        let x = fill(grid, row, col, &mut memo, &mut parent);
        if x < lowest {
            lowest = x;
            at = row;
        }
    }

    let mut rows = vec![0; grid.cols()];
    while col > 0 {
        rows[col] = at;
        at = parent[col * grid.rows() + at];
    }
    rows[0] = at;
    Route { cost: lowest, rows }
}
