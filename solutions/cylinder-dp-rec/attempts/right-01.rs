use puzzles::cylinder::{Cylinder, Route};
use std::cell::OnceCell;

struct Lazy<'g> {
    grid: &'g Cylinder,
    cells: Vec<OnceCell<(i64, Option<usize>)>>,
}

impl Lazy<'_> {
    fn at(&self, row: usize, col: usize) -> (i64, Option<usize>) {
        let n = self.grid.rows();
        *self.cells[col * n + row].get_or_init(|| {
            let own = self.grid.weight(row, col);
            let Some(left) = col.checked_sub(1) else { return (own, None) };
            [row + 1, row, row + n - 1]
                .into_iter()
                .map(|r| (self.at(r % n, left).0 + own, Some(r % n)))
                .min()
                .unwrap()
        })
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let lazy = Lazy { grid, cells: vec![OnceCell::new(); grid.rows() * grid.cols()] };
    let last = grid.cols() - 1;
    let end = (0..grid.rows()).min_by_key(|&r| lazy.at(r, last).0).unwrap();
    let mut rows: Vec<usize> =
        std::iter::successors(Some((end, last)), |&(r, c)| lazy.at(r, c).1.map(|p| (p, c - 1)))
            .map(|(r, _)| r)
            .collect();
    rows.reverse();
    Route { cost: lazy.at(end, last).0, rows }
}
