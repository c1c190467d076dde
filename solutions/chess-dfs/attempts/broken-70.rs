// Chessboard. I keep the whole path so I can print it when testing
use puzzles::chess::Square;

const DEBUG: bool = false;

fn walk(path: &mut Vec<Square>, end: Square, all: &mut Vec<Vec<Square>>) {
    let mut pos = *path.last().unwrap();
    if pos.x > end.x || pos.y > end.y { return; }
    if pos == end {
        all.push(path.clone());
        return;
    }
    pos = pos.right();
    path.push(pos);
    walk(path, end, all);
    path.pop();

    pos = pos.up();
    path.push(pos);
    walk(path, end, all);
    path.pop();
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut all = Vec::new();
    walk(&mut vec![from], to, &mut all);
    if DEBUG {
        for p in &all { println!("{:?}", p); }
    }
    all.len() as u64
}
