use puzzles::chess::Square;

fn fact(n: u32) -> u32 {
    let mut f: u32 = 1;
    for i in 2..=n {
        f *= i;
    }
    f
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let rights = (to.x - from.x) as u32;
    let ups = (to.y - from.y) as u32;
    // choose which of the moves go right
    let top = fact(rights + ups);
    let bottom = fact(rights) * fact(ups);
    (top / bottom) as u64
}
