use puzzles::cylinder::{Cylinder, Route};

// try the snail from every start and keep the best one
pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut tries: Vec<Route> = Vec::new();
    for start in 0..grid.rows() {
        let mut snail = start;
        let mut sum = 0;
        let mut trail = vec![start];
        for col in 1..grid.cols() {
            let up = (snail + grid.rows() - 1) % grid.rows();
            let down = (snail + 1) % grid.rows();
            let mut options = vec![];
            options.push((grid.weight(up, col), up));
            options.push((grid.weight(snail, col), snail));
            options.push((grid.weight(down, col), down));
            options.sort();
            snail = options[0].1;
            sum += options[0].0;
            trail.push(snail);
        }
        tries.push(Route { cost: sum, rows: trail });
    }
    tries.sort_by_key(|t| t.cost);
    tries[0].clone()
}
