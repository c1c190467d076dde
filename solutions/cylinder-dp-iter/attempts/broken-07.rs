use puzzles::cylinder::{Cylinder, Route};

fn best_of(grid: &Cylinder, col: usize, options: &[usize]) -> usize {
    let mut b = options[0];
    for &o in options {
        if grid.weight(o, col) < grid.weight(b, col) {
            b = o;
        }
    }
    b
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let everything: Vec<usize> = (0..grid.rows()).collect();
    let mut snail = best_of(grid, 0, &everything);
    let mut table = vec![grid.weight(snail, 0)];
    let mut rows = vec![snail];

    for col in 1..grid.cols() {
        let up = if snail == 0 { grid.rows() - 1 } else { snail - 1 };
        let down = (snail + 1) % grid.rows();
        snail = best_of(grid, col, &[up, snail, down]);
        table.push(table[col - 1] + grid.weight(snail, col));
        rows.push(snail);
    }

    Route { cost: table[table.len() - 1], rows }
}
