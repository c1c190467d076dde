use puzzles::chess::Square;

fn show(path: &Vec<Square>) {
    for p in path {
        print!("({} {}) ", p.x, p.y);
    }
    println!();
}

/// The number of paths from `from` to `to`, where each move goes one square right or up.
pub fn count_paths(from: Square, to: Square) -> u64 {
    let origin = Square { x: 1, y: 1 };
    let mut finished: Vec<Vec<Square>> = vec![];
    let mut open: Vec<Vec<Square>> = vec![vec![origin]];

    loop {
        let path = match open.pop() {
            Some(p) => p,
            None => break,
        };
        let end = path[path.len() - 1];
        if end == to {
            show(&path);
            finished.push(path);
            break;
        }
        if end.x + 1 <= to.x {
            let mut p1 = path.clone();
            p1.push(end.right());
            open.push(p1);
        }
        if end.y + 1 <= to.y {
            let mut p2 = path.clone();
            p2.push(end.up());
            open.push(p2);
        }
    }

    finished.len() as u64
}
