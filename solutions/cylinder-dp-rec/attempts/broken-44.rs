use puzzles::cylinder::{Cylinder, Route};

fn helper(grid: &Cylinder, r: usize, c: usize, mem: &mut Vec<i64>, link: &mut Vec<usize>) -> i64 {
    let R = grid.rows();
    let pos = c * R + r;
    if mem[pos] >= 0 {
        return mem[pos];
    }
    let mut s = 0;
    if c > 0 {
        s = i64::MAX;
        let mut k = 0;
        while k < 3 {
            let rr = (r + R - 1 + k) % R;
            let tmp = helper(grid, rr, c - 1, mem, link);
            if tmp <= s {
                s = tmp;
                link[pos] = rr;
            }
            k += 1;
        }
    }
    mem[pos] = s + grid.weight(r, c);
    mem[pos]
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let R = grid.rows();
    let C = grid.cols();
    let mut link = vec![0; R * C];
    let mut results: Vec<(i64, usize)> = Vec::new();
    for r in 0..R {
        let mut mem = vec![-1; R * C];
        let tmp = helper(grid, r, C - 1, &mut mem, &mut link);
        results.push((tmp, r));
    }
    results.sort();
    let mut now = results[0].1;
    let mut way = Vec::new();
    for c in (0..C).rev() {
        way.push(now + 1);
        now = link[c * R + now];
    }
    way.reverse();
    Route { cost: results[0].0, rows: way }
}
