use puzzles::cylinder::{Cylinder, Route};

fn min3(a: i64, b: i64, c: i64) -> i64 {
    if a <= b && a <= c { a } else if b <= c { b } else { c }
}

pub fn shortest_path(cyl: &Cylinder) -> Route {
    let mut tab: Vec<Vec<i64>> = Vec::new();
    let n = cyl.rows();

    for col in 0..cyl.cols() {
        let mut this_col = Vec::new();
        for row in 0..n {
            if col == 0 {
                this_col.push(cyl.weight(row, col));
                continue;
            }
            let top = cyl.weight((row + n - 1) % n, col - 1);
            let mid = cyl.weight(row, col - 1);
            let bot = cyl.weight((row + 1) % n, col - 1);
            this_col.push(min3(top, mid, bot) + cyl.weight(row, col));
        }
        tab.push(this_col);
    }

    // part 2
    let mut rows = vec![];
    let mut cost = 0;
    for column in &tab {
        let mut idx = 0;
        for row in 0..n {
            if column[row] < column[idx] {
                idx = row;
            }
        }
        rows.push(idx);
        cost = column[idx];
    }
    Route { cost, rows }
}
