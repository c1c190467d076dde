use puzzles::chess::Square;

// only the distance matters so I count down the moves that are left
fn ways(rights_left: usize, ups_left: usize) -> u64 {
    match (rights_left, ups_left) {
        (0, 0) => 1,
        _ => {
            let mut sum = 0;
            if rights_left > 0 {
                sum += 1 + ways(rights_left - 1, ups_left);
            }
            if ups_left > 0 {
                sum += 1 + ways(rights_left, ups_left - 1);
            }
            sum
        }
    }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let dX = to.x - from.x;
    let dY = from.y - to.y;
    eprintln!("dx {} dy {}", dX, dY);
    ways(dX, dY)
}
