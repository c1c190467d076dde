use puzzles::cylinder::{Cylinder, Route};

// solves the first n columns
fn solve(grid: &Cylinder, n: usize) -> Route {
    if n == 0 {
        return Route { cost: 0, rows: Vec::new() };
    }
    let mut smaller = solve(grid, n - 1);

    let mut column = Vec::new();
    for i in 0..grid.rows() {
        column.push(grid.weight(i, n - 1));
    }
    let low = column.iter().min().unwrap();
    let index = column.iter().position(|x| x == low).unwrap();

    smaller.cost += low;
    smaller.rows.push(index);
    return smaller;
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let r = solve(grid, grid.cols());
    //assert_eq!(r.cost, 6);
    return r;
}
