use puzzles::cylinder::{Cylinder, Route};

fn up(r: usize, g: &Cylinder) -> usize {
    if r > 0 { r - 1 } else { g.rows() - 1 }
}

fn down(r: usize, g: &Cylinder) -> usize {
    if r + 1 < g.rows() { r + 1 } else { 0 }
}

fn smallest_row(tab: &Vec<Vec<i64>>, c: usize) -> usize {
    let mut s = 0;
    for r in 0..tab.len() {
        if tab[r][c] < tab[s][c] {
            s = r;
        }
    }
    s
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut tab = vec![vec![0; grid.cols()]; grid.rows()];
    for c in 0..grid.cols() {
        for r in 0..grid.rows() {
            tab[r][c] = grid.weight(r, c);
            if c != 0 {
                let x = grid.weight(up(r, grid), c - 1);
                let y = grid.weight(r, c - 1);
                let z = grid.weight(down(r, grid), c - 1);
                tab[r][c] += std::cmp::min(x, std::cmp::min(y, z));
            }
        }
    }

    let mut snail = vec![];
    for c in 0..grid.cols() {
        snail.push(smallest_row(&tab, c));
    }
    let e = smallest_row(&tab, grid.cols() - 1);
    Route {
        cost: tab[e][grid.cols() - 1],
        rows: snail,
    }
}
