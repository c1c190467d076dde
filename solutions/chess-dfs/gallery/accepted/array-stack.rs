//! Right: a hand-made array stack of squares packed as 10x+y, pruned only at the edge of the board.
//! band: 100-100

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut st = [0usize; 64];
    let mut top = 0;
    let target = to.x * 10 + to.y;
    let mut cnt: i32 = 0;
    st[top] = from.x * 10 + from.y;
    top += 1;
    while top != 0 {
        top -= 1;
        let v = st[top];
        if v == target {
            cnt += 1;
            continue;
        }
        if v / 10 < 8 {
            st[top] = v + 10;
            top += 1;
        }
        if v % 10 < 8 {
            st[top] = v + 1;
            top += 1;
        }
    }
    cnt as u64
}
