// adapted from my top-down one
use puzzles::cylinder::{Cylinder, Route};

fn fill_table(g: &Cylinder, table: &mut Vec<Vec<Option<Route>>>, row: usize, col: usize) -> Route {
    if let Some(done) = &table[row][col] {
        return done.clone();
    }
    let mut route = Route { cost: 0, rows: vec![] };
    if col > 0 {
        let over = (row + g.rows() - 1) % g.rows();
        let under = (row + 1) % g.cols();
        route = fill_table(g, table, row, col - 1);
        for n in [over, under] {
            let other = fill_table(g, table, n, col - 1);
            if other.cost < route.cost {
                route = other;
            }
        }
    }
    route.cost += g.weight(row, col);
    route.rows.push(row);
    table[row][col] = Some(route.clone());
    route
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut table = vec![vec![None; grid.cols()]; grid.rows()];
    let mut all = vec![];
    for row in 0..grid.rows() {
        all.push(fill_table(grid, &mut table, row, grid.cols() - 1));
    }
    all.into_iter().min_by_key(|r| r.cost).unwrap()
}
