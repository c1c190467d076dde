use puzzles::cylinder::{Cylinder, Route};

fn pick(column: &Vec<i64>, r: usize) -> usize {
    let a = if r == 0 { column.len() - 1 } else { r - 1 };
    let b = if r + 1 == column.len() { 0 } else { r + 1 };
    if column[a] < column[b] && column[a] < column[r] {
        a
    } else if column[b] < column[a] && column[b] < column[r] {
        b
    } else {
        r
    }
}

fn argmin(column: &Vec<i64>) -> usize {
    let mut at = 0;
    for (i, v) in column.iter().enumerate() {
        if *v < column[at] { at = i; }
    }
    at
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut sums: Vec<Vec<i64>> = vec![(0..grid.rows()).map(|r| grid.weight(r, 0)).collect()];
    for c in 1..grid.cols() {
        let left = &sums[c - 1];
        let fresh = (0..grid.rows()).map(|r| left[pick(left, r)] + grid.weight(r, c)).collect();
        sums.push(fresh);
    }
    let right = sums.last().unwrap();
    let cost = right[argmin(right)];

    let mut rows = vec![argmin(&sums[0])];
    for c in 1..grid.cols() {
        rows.push(pick(&sums[c], rows[c - 1]));
    }
    Route { cost, rows }
}
