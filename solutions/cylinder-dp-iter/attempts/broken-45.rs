use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut totals = Vec::new();
    for line in 0..grid.rows() {
        let mut running = 0;
        for k in 0..grid.cols() {
            running = running + grid.weight(line, k);
        }
        totals.push(running);
    }

    let mut cheapest_line = 0;
    let mut cheapest = totals[0];
    for line in 0..totals.len() {
        if totals[line] < cheapest {
            cheapest = totals[line];
            cheapest_line = line;
        }
    }

    let mut result = Route { cost: cheapest, rows: Vec::new() };
    for _k in 0..grid.cols() {
        result.rows.push(cheapest_line);
    }
    result
}
