use puzzles::chess::Square;

type Path = Vec<Square>;

fn extend(path: &mut Path, end: Square, all: &mut Vec<Path>) {
    if *path.last().unwrap() == end {
        all.push(path.clone());
        return;
    }
    if path.last().unwrap().x < end.x {
        let nxt = path.last().unwrap().right();
        path.push(nxt);
        extend(path, end, all);
    }
    if path.last().unwrap().y < end.y {
        let nxt = path.last().unwrap().up();
        path.push(nxt);
        extend(path, end, all);
    }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut all: Vec<Path> = Vec::new();
    let mut path = vec![from];
    extend(&mut path, to, &mut all);
    // for p in &all { println!("{:?}", p); }
    all[0].len() as u64
}
