use puzzles::cylinder::{Cylinder, Route};

type Matrix<T> = Vec<Vec<T>>;

fn wrap(i: i32, size: usize) -> usize {
    i.rem_euclid(size as i32) as usize
}

fn build(cyl: &Cylinder) -> (Matrix<i64>, Matrix<usize>) {
    let mut sums = vec![vec![0; cyl.cols()]; cyl.rows()];
    let mut origin = vec![vec![0; cyl.cols()]; cyl.rows()];
    for (y, line) in sums.iter_mut().enumerate() {
        line[0] = cyl.weight(y, 0);
    }
    for x in 1..=cyl.cols() {
        for y in 0..cyl.rows() {
            let mut lowest = i64::MAX;
            let mut lowest_y = y;
            for delta in [-1, 0, 1] {
                let y2 = wrap(y as i32 + delta, cyl.rows());
                if sums[y2][x - 1] < lowest {
                    lowest = sums[y2][x - 1];
                    lowest_y = y2;
                }
            }
            sums[y][x] = lowest + cyl.weight(y, x);
            origin[y][x] = lowest_y;
        }
    }
    (sums, origin)
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let (sums, origin) = build(grid);
    let right = grid.cols() - 1;
    let (cost, mut y) = (0..grid.rows()).map(|y| (sums[y][right], y)).min().unwrap();
    let mut rows = vec![y];
    for x in (1..=right).rev() {
        y = origin[y][x];
        rows.push(y);
    }
    rows.reverse();
    Route { cost, rows }
}
