use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let ROWS = grid.rows();
    let COLS = grid.cols();
    let mut cost = vec![vec![0i64; COLS]; ROWS];
    let mut path = vec![vec![String::new(); COLS]; ROWS];

    for i in 0..ROWS {
        cost[i][0] = grid.weight(i, 0);
        path[i][0] = i.to_string();
    }

    for j in 1..COLS {
        for i in 0..ROWS {
            let u = (i + ROWS - 1) % ROWS;
            let d = (i + 1) % ROWS;
            let upCost = cost[u][j-1];
            let midCost = cost[i][j-1];
            let downCost = cost[d][j-1];
            let k;
            if upCost <= midCost && upCost <= downCost {
                cost[i][j] = upCost + grid.weight(i, j);
                k = u;
            }
            else if midCost <= downCost {
                cost[i][j] = midCost + grid.weight(i, j);
                k = i;
            }
            else {
                cost[i][j] = midCost + grid.weight(i, j);
                k = d;
            }
            path[i][j] = format!("{}{}", path[k][j-1], i);
        }
    }

    let mut minRow = 0;
    for i in 1..ROWS {
        if cost[i][COLS-1] < cost[i-1][COLS-1] {
            minRow = i;
        }
    }

    let mut rows = Vec::new();
    for ch in path[minRow][COLS-1].chars() {
        rows.push(ch.to_digit(10).unwrap() as usize);
    }
    Route { cost: cost[minRow][COLS-1], rows }
}
