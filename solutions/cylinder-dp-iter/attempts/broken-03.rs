use puzzles::cylinder::{Cylinder, Route};

fn advance(old: &[Route], grid: &Cylinder, c: usize) -> Vec<Route> {
    let mut new = Vec::with_capacity(old.len());
    for r in 0..old.len() {
        let choices = [
            &old[r.saturating_sub(1)],
            &old[r],
            &old[(r + 1) % old.len()],
        ];
        let mut ext: Route = (*choices.iter().min_by_key(|x| x.cost).unwrap()).clone();
        ext.cost += grid.weight(r, c);
        ext.rows.push(r);
        new.push(ext);
    }
    new
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut snails: Vec<Route> = (0..grid.rows())
        .map(|r| Route { cost: grid.weight(r, 0), rows: vec![r] })
        .collect();
    for c in 1..grid.cols() {
        snails = advance(&snails, grid, c);
        // dbg!(&snails);
    }
    snails.into_iter().min_by_key(|x| x.cost).unwrap()
}
