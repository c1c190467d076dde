use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    ways(from, to, 0)
}

fn ways(cur: Square, dest: Square, depth: usize) -> u64 {
    //eprintln!("{}{:?}", " ".repeat(depth), cur);
    match (cur.x > dest.x || cur.y > dest.y, cur == dest) {
        (true, _) => 0,
        (_, true) => 1,
        _ => {
            let a = ways(cur.right(), dest, depth + 1);
            let b = ways(cur.right(), dest, depth + 1);
            a * b
        }
    }
}
