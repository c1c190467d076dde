use puzzles::cylinder::{Cylinder, Route};

const BIG: i64 = i64::MAX / 2;

fn show(t: &Vec<Vec<i64>>) {
    for line in t {
        println!("{:?}", line);
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let width = grid.cols();
    let height = grid.rows();
    let mut dist = vec![vec![BIG; height]; width];
    for y in 0..height {
        dist[0][y] = grid.weight(y, 0);
    }

    // spread every cell to the 3 cells on its right
    for x in 0..width - 1 {
        for y in 0..height {
            for dy in -1i64..=1 {
                let nx = x + 1;
                let ny = (y as i64 + dy).rem_euclid(height as i64) as usize;
                let through = dist[x][y] + grid.weight(nx, ny);
                dist[nx][ny] = through;
            }
        }
    }
    //show(&dist);

    let mut cost = BIG;
    for v in &dist[width - 1] {
        cost = cost.min(*v);
    }
    Route { cost, rows: Vec::new() }
}
