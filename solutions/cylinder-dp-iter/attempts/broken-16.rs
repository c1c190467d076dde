use puzzles::cylinder::{Cylinder, Route};

type Table = Vec<Vec<(i64, usize)>>;

fn init(grid: &Cylinder) -> Table {
    let mut t = vec![vec![(0, 0); grid.cols()]; grid.rows()];
    for row in 0..grid.rows() {
        t[row][0] = (grid.weight(row, 0), row);
    }
    t
}

fn fill_cell(t: &mut Table, grid: &Cylinder, row: usize, col: usize) {
    let rows = grid.rows();
    let north = (row - 1 + rows) % rows;
    let south = (row + 1) % rows;
    let (v, who) = (t[north][col - 1].0, north)
        .min((t[row][col - 1].0, row))
        .min((t[south][col - 1].0, south));
    t[row][col] = (v + grid.weight(row, col), who);
}

fn find_exit(t: &Table) -> (i64, usize) {
    t.iter().map(|line| line.last().unwrap().0).zip(0..).min().unwrap()
}

fn trace(t: &Table, mut row: usize) -> Vec<usize> {
    let mut v = Vec::new();
    for col in (1..t[0].len()).rev() {
        row = t[row][col].1;
        v.push(row);
    }
    v.reverse();
    v
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut t = init(grid);
    for col in 1..grid.cols() {
        for row in 0..grid.rows() {
            fill_cell(&mut t, grid, row, col);
        }
    }
    let (cost, exit) = find_exit(&t);
    Route { cost, rows: trace(&t, exit) }
}
