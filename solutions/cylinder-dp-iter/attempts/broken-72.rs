use puzzles::cylinder::{Cylinder, Route};

type Table<T> = Vec<Vec<T>>;

fn fill(g: &Cylinder) -> (Table<i64>, Table<usize>) {
    let mut d = vec![vec![0; g.rows()]; g.cols()];
    let mut p = vec![vec![0; g.rows()]; g.cols()];
    for r in 0..g.rows() {
        d[r][0] = g.weight(r, 0);
    }
    for c in 1..g.cols() {
        let mut lo = i64::MAX;
        let mut arg = 0;
        for r in 0..g.rows() {
            for k in 0..3 {
                let q = (r + g.rows() + k - 1) % g.rows();
                if d[q][c - 1] < lo {
                    lo = d[q][c - 1];
                    arg = q;
                }
            }
            d[r][c] = lo + g.weight(r, c);
            p[r][c] = arg;
        }
    }
    (d, p)
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let (d, p) = fill(grid);
    let z = grid.cols() - 1;
    let e = (0..grid.rows()).min_by_key(|r| d[*r][z]).unwrap();
    let mut rows = vec![e];
    for c in (1..=z).rev() {
        rows.push(p[rows[rows.len() - 1]][c]);
    }
    rows.reverse();
    Route { cost: d[e][z], rows }
}
