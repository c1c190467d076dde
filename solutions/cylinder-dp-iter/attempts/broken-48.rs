use puzzles::cylinder::{Cylinder, Route};

const FAR: i64 = i64::MAX / 4;

pub fn shortest_path(grid: &Cylinder) -> Route {
    let rows = grid.rows();
    let cols = grid.cols();
    let mut distance = vec![vec![FAR; rows]; cols];
    let mut pred: Vec<Vec<Option<usize>>> = vec![vec![None; rows]; cols];

    // source
    distance[0][0] = grid.weight(0, 0);

    for col in 1..cols {
        for row in 0..rows {
            let p1 = (row - 1) % rows;
            let p2 = row;
            let p3 = (row + 1) % rows;
            for p in [p1, p2, p3] {
                let alt = distance[col - 1][p] + grid.weight(col, row);
                if alt < distance[col][row] {
                    distance[col][row] = alt;
                    pred[col][row] = Some(p);
                }
            }
        }
    }

    let mut target = 0;
    for row in 0..rows {
        if distance[cols - 1][row] < distance[cols - 1][target] {
            target = row;
        }
    }
    let cost = distance[cols - 1][target];

    let mut stack = vec![target];
    let mut col = cols - 1;
    while let Some(p) = pred[col][target] {
        stack.push(p);
        target = p;
        col -= 1;
    }
    Route { cost, rows: stack.into_iter().rev().collect() }
}
