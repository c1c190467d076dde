use puzzles::chess::Square;

/// The number of paths from `from` to `to`, where each move goes one square right or up.
pub fn count_paths(from: Square, to: Square) -> u64 {
    let total_paths: u64 = 0;
    let mut to_visit: Vec<Square> = Vec::new();
    to_visit.push(from);

    while let Some(current_square) = to_visit.pop() {
        // are we there yet
        if current_square.x == to.x && current_square.y == to.y {
            let total_paths = total_paths + 1;
            println!("paths so far: {}", total_paths);
        }
        // too far
        else if current_square.x > to.x || current_square.y > to.y {
            continue;
        }
        // keep going
        else {
            let right_square = from.right();
            let up_square = from.up();
            to_visit.push(right_square);
            to_visit.push(up_square);
        }
    }

    total_paths
}
