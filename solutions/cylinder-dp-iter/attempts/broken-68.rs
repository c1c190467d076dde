use puzzles::cylinder::{Cylinder, Route};

#[derive(Clone, Copy, Debug, Default)]
struct Cell {
    total: i64,
    parent: usize,
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let (nr, nc) = (grid.rows(), grid.cols());
    let mut t = vec![vec![Cell::default(); nc]; nr];

    for c in 1..nc {
        for r in 0..nr {
            let options = [(r + nr - 1) % nr, r, (r + 1) % nr];
            let p = *options.iter().min_by_key(|o| t[**o][c - 1].total).unwrap();
            t[r][c] = Cell { total: t[p][c - 1].total + grid.weight(r, c), parent: p };
        }
    }

    let mut end = 0;
    for r in 0..nr {
        if t[r][nc - 1].total < t[end][nc - 1].total { end = r; }
    }

    // walk back
    let mut rows = vec![end; nc];
    let mut c = nc - 1;
    while c > 0 {
        rows[c - 1] = t[rows[c]][c].parent;
    }
    Route { cost: t[end][nc - 1].total, rows }
}
