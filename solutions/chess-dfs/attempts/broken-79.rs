use puzzles::chess::Square;

/* r = rights still to do
   u = ups still to do */
fn rec(r: i32, u: i32, so_far: u64) -> u64 {
    if r < 0 || u < 0 {
        return so_far;
    }
    if r == 0 && u == 0 {
        return so_far + 1;
    }
    let mut t = so_far;
    t += rec(r - 1, u, t);
    t += rec(r, u - 1, t);
    t
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let rights = to.x as i32 - from.x as i32;
    let ups = to.y as i32 - from.x as i32;
    dbg!(rights, ups);
    rec(rights, ups, 0)
}
