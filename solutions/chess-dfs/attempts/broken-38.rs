use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut king = from;
    let mut path: Vec<Square> = vec![];

    while king.x < to.x {
        king = king.right();
        path.push(king);
    }
    let mut paths = path.len() as u64;
    while king.y < to.y {
        king.up();
        paths += 1;
    }

    paths
}
