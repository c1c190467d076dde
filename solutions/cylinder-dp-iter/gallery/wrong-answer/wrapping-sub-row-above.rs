//! Takes the row above as wrapping_sub(1) % rows, which is only right for 1, 2, 4, 8... rows; i32 sums.
//! mistake: row-above-zero, 32-bit-sums
//! band: 40-90

use puzzles::cylinder::{Cylinder, Route};

#[derive(Copy, Clone)]
struct Cell {
    dist: i32,
    from: usize,
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let height = grid.rows();
    let width = grid.cols();
    let mut table: Vec<Vec<Cell>> = Vec::new();
    table.push((0..height).map(|y| Cell { dist: grid.weight(y, 0) as i32, from: 0 }).collect());
    for x in 1..width {
        let mut column = Vec::new();
        for y in 0..height {
            // y-1 panicked with "subtract with overflow", this fixes it
            let neighbours = [y.wrapping_sub(1) % height, y, (y + 1) % height];
            let mut c = Cell { dist: i32::MAX, from: 0 };
            for nb in neighbours.iter() {
                if table[x - 1][*nb].dist < c.dist {
                    c = Cell { dist: table[x - 1][*nb].dist, from: *nb };
                }
            }
            c.dist += grid.weight(y, x) as i32;
            column.push(c);
        }
        table.push(column);
    }
    let mut y = 0;
    for (k, c) in table[width - 1].iter().enumerate() {
        if c.dist < table[width - 1][y].dist {
            y = k;
        }
    }
    let cost = table[width - 1][y].dist as i64;
    let mut rows = Vec::new();
    while let Some(column) = table.pop() {
        rows.push(y);
        y = column[y].from;
    }
    rows.reverse();
    Route { cost, rows }
}
