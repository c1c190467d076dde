use puzzles::cylinder::{Cylinder, Route};

const INF: i64 = 999999;

pub fn shortest_path(grid: &Cylinder) -> Route {
    let height = grid.rows();
    let width = grid.cols();
    let mut dist = vec![vec![INF; height]; width];
    for y in 0..height {
        dist[0][y] = grid.weight(y, 0);
    }

    // push every cell forward
    for x in 0..width - 1 {
        for y in 0..height {
            let mut targets = vec![y, (y + 1) % height];
            if y > 0 {
                targets.push(y - 1);
            }
            for t in targets {
                let new = dist[x][y] + grid.weight(t, x + 1);
                if new < dist[x + 1][t] {
                    dist[x + 1][t] = new;
                }
            }
        }
    }

    let mut rows = Vec::new();
    for x in 0..width {
        let m = dist[x].iter().min().unwrap();
        rows.push(dist[x].iter().position(|v| v == m).unwrap());
    }
    let cost = *dist[width - 1].iter().min().unwrap();
    Route { cost, rows }
}
