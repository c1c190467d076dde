use puzzles::chess::Square;

// a route is written with digits: 1 = right, 2 = up
fn follow(here: Square, there: Square, route: u32, routes: &mut Vec<u32>) {
    if here == there {
        routes.push(route);
        return;
    }
    if here.x < there.x {
        follow(here.right(), there, route * 10 + 1, routes);
    }
    if here.y < there.y {
        follow(here.up(), there, route * 10 + 2, routes);
    }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut routes = Vec::new();
    follow(from, to, 0, &mut routes);
    //for r in &routes { println!("{}", r); }
    routes.len() as u64
}
