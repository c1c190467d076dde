use puzzles::cylinder::{Cylinder, Route};

fn crawl(grid: &Cylinder, row: usize, col: usize, steps: &mut Vec<usize>) -> i64 {
    steps.insert(0, row);
    let here = grid.weight(row, col);
    if col == 0 {
        return here;
    }
    let size = grid.rows();
    let up = (row + size - 1) % size;
    let down = (row + 1) % size;
    let mut next = row;
    if grid.weight(up, col - 1) < grid.weight(next, col - 1) {
        next = up;
    }
    if grid.weight(down, col - 1) < grid.weight(next, col - 1) {
        next = down;
    }
    here + crawl(grid, next, col - 1, steps)
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut best = Route { cost: i64::MAX, rows: vec![] };
    for row in 1..grid.rows() {
        let mut steps = vec![];
        let price = crawl(grid, row, grid.cols() - 1, &mut steps);
        if price < best.cost {
            best.cost = price;
            best.rows = steps;
        }
    }
    best
}
