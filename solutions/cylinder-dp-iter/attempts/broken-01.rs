use puzzles::cylinder::{Cylinder, Route};

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let height = grid.rows();
    let width = grid.cols();
    let mut table = vec![vec![0i64; width]; height];
    let mut came_from = vec![vec![0usize; width]; height];

    for row in 0..height {
        table[row][0] = grid.weight(row, 0);
    }
    for row in 0..height {
        for col in 1..width {
            let mut source = row;
            let above = (row + height - 1) % height;
            let below = (row + 1) % height;
            if table[above][col - 1] < table[source][col - 1] { source = above; }
            if table[below][col - 1] < table[source][col - 1] { source = below; }
            table[row][col] = table[source][col - 1] + grid.weight(row, col);
            came_from[row][col] = source;
        }
    }

    let mut current = 0;
    for row in 0..height {
        if table[row][width - 1] < table[current][width - 1] { current = row; }
    }
    let cost = table[current][width - 1];
    let mut rows = Vec::new();
    for col in (0..width).rev() {
        rows.push(current);
        current = came_from[current][col];
    }
    Route { cost, rows }
}
