use puzzles::cylinder::{Cylinder, Route};

// rows 0 and n+1 are ghost copies of the opposite edge
pub fn shortest_path(grid: &Cylinder) -> Route {
    let n = grid.rows();
    let w = grid.cols();
    let real = |p: usize| (p + n - 1) % n;
    let mut tab = vec![vec![0i64; n + 2]; w];
    let mut src = vec![vec![0usize; n]; w];

    for p in 1..n + 1 {
        tab[0][p] = grid.weight(p - 1, 0);
    }
    tab[0][0] = tab[0][n];
    tab[0][n + 1] = tab[0][1];

    for x in 1..w {
        for p in 1..n + 1 {
            let mut q = p - 1;
            if tab[x - 1][p] < tab[x - 1][q] { q = p; }
            if tab[x - 1][p + 1] < tab[x - 1][q] { q = p + 1; }
            tab[x][p] = tab[x - 1][q] + grid.weight(p - 1, x);
            src[x][p - 1] = real(q);
        }
    }

    let mut y = real((1..n + 1).min_by_key(|&p| tab[w - 1][p]).unwrap());
    let cost = tab[w - 1][y + 1] + grid.weight(y, w - 1);
    let mut rows = std::collections::VecDeque::new();
    for x in (0..w).rev() {
        rows.push_front(y);
        y = src[x][y];
    }
    Route { cost, rows: rows.into_iter().collect() }
}
