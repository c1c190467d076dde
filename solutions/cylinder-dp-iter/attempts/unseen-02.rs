use puzzles::cylinder::{Cylinder, Route};

fn min3(a: i64, b: i64, c: i64) -> i64 {
    a.min(b).min(c)
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let height = grid.rows();
    let width = grid.cols();
    let mut table: Vec<Vec<i64>> = Vec::new();

    let mut first = Vec::new();
    for row in 0..height {
        first.push(grid.weight(row, 0));
    }
    table.push(first);

    for col in 1..width {
        let mut column = Vec::new();
        for row in 0..height {
            let above = table[col - 1][(row - 1) % height];
            let same = table[col - 1][row];
            let below = table[col - 1][(row + 1) % height];
            column.push(min3(above, same, below) + grid.weight(row, col));
        }
        table.push(column);
    }
    // println!("{:?}", table);

    let mut cost = 0;
    for value in &table[width - 1] {
        if *value < cost {
            cost = *value;
        }
    }

    Route { cost, rows: Vec::new() }
}
