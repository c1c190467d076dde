use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut st: Vec<(usize, usize)> = Vec::new();
    let mut n: u64 = 0;
    st.push((1, 1));

    while st.len() != 0 {
        let (x, y) = st.pop().unwrap();
        // println!("at {} {}", x, y);
        if x == to.x && y == to.y {
            n = n + 1;
        }
        if x < to.x {
            st.push((x + 1, y));
        } else if y < to.y {
            st.push((x, y + 1));
        }
    }

    return n;
}
