use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut front: Vec<(i64, usize)> = (0..grid.rows()).map(|r| (grid.weight(r, 0), r)).collect();
    let mut origins: Vec<Vec<usize>> = Vec::new();

    for c in 1..grid.cols() {
        // turn the cylinder one notch each way, like np.roll
        let mut above = front.clone();
        above.rotate_right(1);
        let mut below = front.clone();
        below.rotate_left(1);
        let (sums, from): (Vec<i64>, Vec<usize>) =
            front.iter().zip(above).zip(below).map(|((&a, b), c)| a.min(b).min(c)).unzip();
        origins.push(from);
        front = sums.into_iter().enumerate().map(|(r, s)| (s + grid.weight(r, c), r)).collect();
    }

    let (cost, end) = front.into_iter().min().unwrap();
    let mut rows = origins.iter().rev().fold(vec![end], |mut v, from| {
        v.push(from[v[v.len() - 1]]);
        v
    });
    rows.reverse();
    Route { cost, rows }
}
