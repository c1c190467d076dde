use puzzles::cylinder::{Cylinder, Route};

// try all the starting rows and keep the results in a table
pub fn shortest_path(grid: &Cylinder) -> Route {
    let n = grid.rows();
    let mut table: Vec<Route> = vec![];
    let mut sum = 0;
    for start in 0..n {
        let mut r = start;
        let mut taken = vec![r];
        sum += grid.weight(r, 0);
        for c in 1..grid.cols() {
            let up = (r + n - 1) % n;
            let dn = (r + 1) % n;
            if grid.weight(up, c) < grid.weight(r, c) && grid.weight(up, c) <= grid.weight(dn, c) {
                r = up;
            } else if grid.weight(dn, c) < grid.weight(r, c) {
                r = dn;
            }
            sum += grid.weight(r, c);
            taken.push(r);
        }
        table.push(Route { cost: sum, rows: taken });
    }
    table.sort_by_key(|x| x.cost);
    table[0].clone()
}
