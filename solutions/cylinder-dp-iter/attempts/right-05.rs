use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route
{
    let h = grid.rows();
    let total = h * grid.cols();
    let mut buf = [vec![0i128; h], vec![0i128; h]];
    let mut turn: Vec<i8> = vec![0; total];

    /* one counter walks down each column in turn */
    let mut k = 0;
    while k < total
    {
        let (x, y) = (k / h, k % h);
        let old = &buf[(x & 1) ^ 1];
        let mut v = old[y];
        let u = old[if y == 0 { h - 1 } else { y - 1 }];
        let d = old[if y == h - 1 { 0 } else { y + 1 }];
        if u < v { v = u; turn[k] = -1; }
        if d < v { v = d; turn[k] = 1; }
        buf[x & 1][y] = v + grid.weight(y, x) as i128;
        k += 1;
    }

    let fin = &buf[(grid.cols() - 1) & 1];
    let mut y = h - 1;
    for i in (0..h).rev() { if fin[i] < fin[y] { y = i; } }
    let cost = fin[y] as i64;

    let mut rows = vec![0; grid.cols()];
    let mut x = grid.cols();
    while x != 0
    {
        x -= 1;
        rows[x] = y;
        y = (y + h).wrapping_add_signed(turn[x * h + y] as isize) % h;
    }
    Route { cost, rows }
}
