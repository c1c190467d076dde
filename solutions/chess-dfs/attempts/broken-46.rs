use puzzles::chess::Square;

// dx and dy are how far there is still to go
fn rec(dx: i32, dy: i32) -> u64 {
    if dx == 0 && dy == 0 {
        1
    } else if dx < 0 || dy < 0 {
        1
    } else {
        let mut sum = 0;
        sum += rec(dx - 1, dy);
        sum += rec(dx, dy - 1);
        sum
    }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let dx = to.x as i32 - from.x as i32;
    let dy = to.y as i32 - from.x as i32;
    let answer = rec(dx, dy);
    answer - 1
}
