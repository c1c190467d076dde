use puzzles::cylinder::{Cylinder, Route};

fn min3(x: i64, y: i64, z: i64) -> i64 {
    if x <= y && x <= z { x } else if y <= z { y } else { z }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let r = grid.rows();
    let c = grid.cols();
    let mut t: Vec<Vec<i64>> = Vec::new();
    for i in 0..r {
        let mut line = Vec::new();
        for j in 0..c {
            line.push(grid.weight(i, j));
        }
        t.push(line);
    }

    for j in 1..c {
        for i in 0..r {
            if r == 1 {
                t[i][j] += t[i][j - 1];
            } else if i == 0 {
                // top
                t[i][j] += min3(t[r - 1][j - 1], t[0][j - 1], t[1][j - 1]);
            } else if i == r - 1 {
                // bottom
                t[i][j] += min3(t[i - 1][j - 1], t[i][j - 1], t[0][j]);
            } else {
                t[i][j] += min3(t[i - 1][j - 1], t[i][j - 1], t[i + 1][j - 1]);
            }
        }
    }

    let mut rows = Vec::new();
    let mut cost = 0;
    for j in 0..c {
        let mut small = 0;
        for i in 0..r {
            if t[i][j] < t[small][j] {
                small = i;
            }
        }
        rows.push(small);
        cost = t[small][j];
    }
    Route { cost, rows }
}
