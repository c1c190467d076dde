use puzzles::cylinder::{Cylinder, Route};

#[derive(Clone)]
enum Slot {
    Unknown,
    Known(i64, usize),
}

fn lowest_cost(grid: &Cylinder, table: &mut Vec<Vec<Slot>>, row: usize, col: usize) -> i64 {
    if let Slot::Known(c, _) = table[row][col] {
        return c;
    }
    let mut before = 0;
    let mut source = row;
    if col != 0 {
        let height = grid.rows();
        let three = [(row + height - 1) % height, row, (row + 1) % height];
        let costs = three.map(|r| lowest_cost(grid, table, r, col - 1));
        let mut k = 0;
        if costs[1] < costs[k] { k = 1 }
        if costs[2] < costs[k] { k = 2 }
        before = costs[k];
        source = three[k];
    }
    let c = before + grid.weight(row, col);
    table[row][col] = Slot::Known(c, source);
    c
}

fn backtrack(table: &Vec<Vec<Slot>>, end_row: usize) -> Vec<usize> {
    let mut rows: Vec<usize> = Vec::new();
    rows.push(end_row);
    todo!("follow the {} columns back", table[0].len())
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut table = vec![vec![Slot::Unknown; grid.cols()]; grid.rows()];
    let mut end_row = 0;
    let mut cost = i64::MAX;
    for row in 0..grid.rows() - 1 {
        let c = lowest_cost(grid, &mut table, row, grid.cols() - 1);
        if c <= cost {
            cost = c;
            end_row = row;
        }
    }
    Route { cost, rows: backtrack(&table, end_row) }
}
