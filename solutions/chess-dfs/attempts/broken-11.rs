use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut st: Vec<Square> = Vec::with_capacity(64);
    let mut ans: u64 = 0;
    st.push(from);
    while !st.is_empty() {
        let cur = *st.last().unwrap();
        st.pop();
        ans += 1;
        if cur == to {
            continue;
        }
        let a = from.right();
        let b = from.up();
        if a.x <= to.x {
            st.push(a);
        }
        if b.y <= to.y {
            st.push(b);
        }
    }
    ans
}
