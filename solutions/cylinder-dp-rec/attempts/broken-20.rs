use puzzles::cylinder::{Cylinder, Route};

fn compute(grid: &Cylinder, row: usize, col: usize, sums: &mut Vec<Option<i64>>, back: &mut Vec<u8>) -> i64 {
    let pos = row * grid.cols() + col;
    if sums[pos].is_none() {
        if col == 0 {
            sums[pos] = Some(grid.weight(row, 0));
        } else {
            let r1 = (row + grid.rows() - 1) % grid.rows();
            let r3 = (row + 1) % grid.rows();
            let c1 = compute(grid, r1, col - 1, sums, back);
            let c2 = compute(grid, row, col - 1, sums, back);
            let c3 = compute(grid, r3, col - 1, sums, back);
            let m = *[c1, c2, c3].iter().min().unwrap();
            let origin = if m == c1 { r1 } else if m == c2 { row } else { r3 };
            back[pos] = origin as u8;
            sums[pos] = Some(m + grid.weight(row, col));
        }
    }
    sums[pos].expect("filled above")
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut sums = vec![None; grid.rows() * grid.cols()];
    let mut back = vec![0u8; sums.len()];

    let mut row = grid.rows() - 1;
    let mut col = grid.cols() - 1;
    let cost = compute(grid, row, col, &mut sums, &mut back);

    let mut rows = Vec::new();
    while col >= 0 {
        rows.push(row);
        row = back[row * grid.cols() + col] as usize;
        col -= 1;
    }
    rows.reverse();
    Route { cost, rows }
}
