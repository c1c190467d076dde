use puzzles::cylinder::{Cylinder, Route};

#[derive(Clone, Copy)]
enum Came { Nowhere, Above, Level, Below }

impl Came {
    fn row(self, r: usize, n: usize) -> usize {
        match self {
            Came::Above => (r + n - 1) % n,
            Came::Below => (r + 1) % n,
            Came::Level | Came::Nowhere => r,
        }
    }
}

type Sheet = Vec<Vec<Option<(i64, Came)>>>;

fn ask(sheet: &mut Sheet, g: &Cylinder, r: usize, c: usize) -> i64 {
    match sheet[c][r] {
        Some((v, _)) => v,
        None => {
            let fresh = work_out(sheet, g, r, c);
            sheet[c][r] = Some(fresh);
            fresh.0
        }
    }
}

fn work_out(sheet: &mut Sheet, g: &Cylinder, r: usize, c: usize) -> (i64, Came) {
    if c == 0 {
        return (g.weight(r, c), Came::Nowhere);
    }
    let mut ways = [Came::Below, Came::Level, Came::Above].map(|k| (ask(sheet, g, k.row(r, g.rows()), c - 1), k));
    ways.sort_by_key(|w| w.0);
    (ways[0].0 + g.weight(r, c), ways[0].1)
}

fn unwind(sheet: &Sheet, r: usize, c: usize) -> Vec<usize> {
    let mut v = match sheet[c][r].unwrap().1 {
        Came::Nowhere => Vec::new(),
        k => unwind(sheet, k.row(r, sheet[0].len()), c - 1),
    };
    v.push(r);
    v
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut sheet: Sheet = vec![vec![None; grid.rows()]; grid.cols()];
    let c = grid.cols() - 1;
    let (cost, r) = (0..grid.rows()).rev().map(|r| (ask(&mut sheet, grid, r, c), r)).min().unwrap();
    Route { cost, rows: unwind(&sheet, r, c) }
}
