use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut costs = vec![vec![0i64; grid.cols()]; grid.rows()];

    for i in 0..grid.rows() {
        costs[i][0] = grid.weight(i, 0);
    }
    for j in 1..grid.cols() {
        for i in 0..grid.rows() {
            let mut before = vec![grid.weight(i, j - 1)];
            if i != 0 {
                before.push(grid.weight(i - 1, j - 1));
            }
            if i != grid.rows() - 1 {
                before.push(grid.weight(i + 1, j - 1));
            }
            // TODO
            costs[i][j] = grid.weight(i, j) + before.iter().min().unwrap();
        }
    }

    let mut cost = i64::MAX;
    let mut place = 0;
    for i in 0..costs.len() {
        let end = costs[i][grid.cols() - 1];
        if end < cost { cost = end; place = i; }
    }
    let mut rows = Vec::new();
    for _j in 0..grid.cols() {
        rows.push(place);
    }
    Route { cost, rows }
}
