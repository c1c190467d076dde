use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut routes: Vec<Vec<Square>> = vec![vec![from]];
    let mut finished: Vec<Vec<Square>> = Vec::new();

    while let Some(route) = routes.pop() {
        let last = route[route.len() - 1];
        if last.x > 8 || last.y > 8 {
            continue;
        }
        if last > to {
            continue;
        }
        if last == to {
            finished.push(route);
            return finished.len() as u64;
        }
        let mut one = route.clone();
        one.push(last.right());
        let mut two = route.clone();
        two.push(last.up());
        routes.push(one);
        routes.push(two);
    }
    finished.len() as u64
}
