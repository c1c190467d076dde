use puzzles::cylinder::{Cylinder, Route};

// gives back whichever row is best
fn which(column: &Vec<i64>, a: usize, b: usize, c: usize) -> usize {
    if column[a] < column[b] && column[a] < column[c] {
        return a;
    }
    if column[b] < column[a] && column[b] < column[c] {
        return b;
    }
    return c;
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let total_rows = grid.rows();
    let total_columns = grid.cols();
    let mut sums = vec![vec![0; total_rows]; total_columns];
    let mut before = vec![vec![0; total_rows]; total_columns];

    for column in 0..total_columns {
        for row in 0..total_rows {
            sums[column][row] = grid.weight(row, column);
            if column != 0 {
                let w = which(&sums[column - 1], (row + total_rows - 1) % total_rows, row, (row + 1) % total_rows);
                sums[column][row] += sums[column - 1][w];
                before[column][row] = w;
            }
        }
    }

    let mut my_row = 0;
    for row in 0..total_rows {
        if sums[total_columns - 1][row] < sums[total_columns - 1][my_row] {
            my_row = row;
        }
    }

    let mut result = Route::default();
    for column in (0..total_columns).rev() {
        result.cost += sums[column][my_row];
        result.rows.insert(0, my_row + 1);
        my_row = before[column][my_row];
    }
    println!("RESULT {:?}", result);
    result
}
