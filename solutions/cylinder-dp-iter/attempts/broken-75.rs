use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let n = grid.rows();
    let mut prev = vec![0i64; n];
    let mut cur = vec![0i64; n];
    let mut choices: Vec<Vec<usize>> = Vec::new();
    for i in 0..n {
        prev[i] = grid.weight(i, 0);
        cur[i] = prev[i];
    }
    for j in 1..grid.cols() {
        let mut ch = vec![0; n];
        for i in 0..n {
            let a = if i == 0 { n - 1 } else { i - 1 };
            let b = if i + 1 == n { 0 } else { i + 1 };
            ch[i] = a;
            if prev[i] < prev[ch[i]] { ch[i] = i; }
            if prev[b] < prev[ch[i]] { ch[i] = b; }
            cur[i] = prev[ch[i]] + grid.weight(i, j);
        }
        // println!("{:?}", cur);
        choices.push(ch);
    }

    let mut i = n - 1;
    let cost = cur[i];
    let mut rows = Vec::new();
    while let Some(ch) = choices.pop() {
        rows.push(i);
        i = ch[i];
    }
    rows.reverse();
    Route { cost, rows }
}
