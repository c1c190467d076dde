use puzzles::cylinder::{Cylinder, Route};

// Right to left. Slots 0 and n+1 of a column repeat the opposite edge.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let (n, m) = (grid.rows(), grid.cols());
    let mut left_to_pay = vec![vec![0i64; n + 2]; m + 1];
    for x in (0..m).rev() {
        let (head, tail) = left_to_pay.split_at_mut(x + 1);
        let here = &mut head[x];
        for (y, three) in tail[0].windows(3).enumerate() {
            here[y + 1] = grid.weight(y, x) + three.iter().min().unwrap();
        }
        here[0] = here[n];
        here[n + 1] = here[1];
    }

    let mut route = Route::default();
    let mut span = 1..=n;
    for x in 0..m {
        let slot = span.min_by_key(|&s| left_to_pay[x][s]).unwrap();
        let y = (slot + n - 1) % n;
        route.rows.push(y);
        route.cost += grid.weight(y, x);
        span = y..=y + 2;
    }
    route
}
