use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let (num_rows, num_cols) = (grid.rows(), grid.cols());
    // dist = [[float('inf')] * cols for _ in range(rows)]
    let mut dist = vec![vec![f32::INFINITY; num_cols]; num_rows];
    let mut parent: Vec<Vec<Option<usize>>> = vec![vec![None; num_cols]; num_rows];
    for (r, line) in dist.iter_mut().enumerate() {
        line[0] = grid.weight(r, 0) as f32;
    }
    for c in 1..num_cols {
        for r in 0..num_rows {
            for dr in [-1, 0, 1] {
                let pr = (r as i64 + dr).rem_euclid(num_rows as i64) as usize;
                let alt = dist[pr][c - 1] + grid.weight(r, c) as f32;
                if alt < dist[r][c] {
                    dist[r][c] = alt;
                }
                parent[r][c] = Some(pr);
            }
        }
    }
    let mut c = num_cols - 1;
    let mut r = (0..num_rows).min_by(|a, b| dist[*a][c].total_cmp(&dist[*b][c])).unwrap();
    let cost = dist[r][c] as i64;
    let mut path = vec![r];
    while let Some(pr) = parent[r][c] {
        path.insert(0, pr);
        r = pr;
        c -= 1;
    }
    Route { cost, rows: path }
}
