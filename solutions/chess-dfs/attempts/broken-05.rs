use puzzles::chess::Square;

#[allow(non_snake_case)]
fn findPaths(current: Square, end: Square, mut numPaths: u64) -> u64 {
    if (current.x == end.x && current.y == end.y) {
        numPaths = numPaths + 1;
        return numPaths;
    }
    if (current.x > end.x) {
        return numPaths;
    }
    if (current.y > end.x) {
        return numPaths;
    }
    findPaths(current.right(), end, numPaths);
    findPaths(current.up(), end, numPaths);
    return numPaths;
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let numPaths: u64 = 0;
    let result = findPaths(from, end_square(to), numPaths);
    return result;
}

fn end_square(s: Square) -> Square {
    Square { x: s.x, y: s.y }
}
