use puzzles::cylinder::{Cylinder, Route};

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut table = vec![vec![0; grid.cols()]; grid.rows()];
    for a in 0..grid.rows() {
        for b in 0..grid.cols() {
            table[a][b] = grid.weight(a, b);
        }
    }
    let mut result = Route { cost: 0, rows: Vec::new() };
    let mut low = i64::MAX;
    let mut low_row = 0;
    for b in 0..grid.cols() {
        for a in 0..grid.rows() {
            if table[a][b] < low {
                low = table[a][b];
                low_row = a;
            }
        }
        println!("col {} -> {}", b, low_row);
        result.cost = result.cost + low;
        result.rows.push(low_row);
    }
    result
}
