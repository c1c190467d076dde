use puzzles::chess::Square;

fn factorial(n: u32) -> u32 {
    let mut f = 1;
    let mut i = 2;
    while i <= n {
        f *= i;
        i += 1;
    }
    f
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let rights = (to.x - from.x) as u32;
    let ups = (to.y - from.y) as u32;
    // choose which of the moves go right
    let top = factorial(rights + ups);
    let bottom = factorial(rights) * factorial(ups);
    (top / bottom) as u64
}
