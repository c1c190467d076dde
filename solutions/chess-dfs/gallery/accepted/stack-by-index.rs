//! Keeps its stack in an array, and lists each arrival.
//! band: 100-100

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut stack = [(0, 0); 32];
    let mut top = 1;
    stack[0] = (from.x, from.y);
    let mut arrivals = Vec::new();
    while top > 0 {
        top -= 1;
        let (x, y) = stack[top];
        if x == to.x && y == to.y {
            arrivals.push(top);
        }
        for next in [(x + 1, y), (x, y + 1)] {
            if next.0 <= to.x && next.1 <= to.y {
                stack[top] = next;
                top += 1;
            }
        }
    }
    arrivals.len() as u64
}
