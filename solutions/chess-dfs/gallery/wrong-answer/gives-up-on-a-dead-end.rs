//! Leaves the whole search when one branch passes the target.
//! mistake: slip
//! band: 45-65

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut todo = vec![(from.x as i32, from.y as i32)];
    let mut found = 0;
    while todo.len() > 0 {
        let (x, y) = todo.pop().unwrap();
        // println!("{} {}", x, y);
        if (x > to.x as i32 || y > to.y as i32) {
            break;
        }
        if (x == to.x as i32 && y == to.y as i32) {
            found = found + 1;
        }
        todo.push((x + 1, y));
        todo.push((x, y + 1));
    }
    return found;
}
