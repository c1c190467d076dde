use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut complete: Vec<Vec<Square>> = Vec::new();
    let mut partial: Vec<Vec<Square>> = vec![vec![from]];

    while partial.len() > 0 {
        let path = partial.pop().unwrap();
        let tip = path[path.len() - 1];
        if tip == to {
            // println!("{:?}", path);
            complete.push(path);
            continue;
        }
        if tip.x < to.x {
            let mut p = path.clone();
            p.push(tip.right());
            partial.push(p);
        } else if tip.y < to.y {
            let mut p = path.clone();
            p.push(tip.up());
            partial.push(p);
        }
    }

    match complete.last() {
        Some(p) => p.len() as u64,
        None => 0,
    }
}
