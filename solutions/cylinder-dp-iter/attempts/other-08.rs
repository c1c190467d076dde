use puzzles::cylinder::{Cylinder, Route};

#[derive(Clone)]
struct Vertex { dist: Option<i64>, pred: usize, closed: bool }

fn toll(grid: &Cylinder, y: usize, x: usize) -> i64 {
    grid.weight(y, x) + 1_000_000_001 // always positive
}

fn extract_min(frontier: &mut Vec<(i64, usize, usize)>) -> (i64, usize, usize) {
    let mut k = 0;
    for i in 1..frontier.len() {
        if frontier[i].0 < frontier[k].0 { k = i; }
    }
    frontier.swap_remove(k)
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let height = grid.rows();
    let mut vs = vec![vec![Vertex { dist: None, pred: 0, closed: false }; grid.cols()]; height];
    let mut frontier = Vec::new();
    for y in 0..height {
        vs[y][0].dist = Some(toll(grid, y, 0));
        frontier.push((toll(grid, y, 0), y, 0));
    }
    let mut end = 0;
    while !frontier.is_empty() {
        let (d, y, x) = extract_min(&mut frontier);
        if vs[y][x].closed { continue; }
        vs[y][x].closed = true;
        if x == grid.cols() - 1 {
            end = y;
            break;
        }
        for ny in [(y + height - 1) % height, y, (y + 1) % height] {
            let alt = d + toll(grid, ny, x + 1);
            let v = &mut vs[ny][x + 1];
            if v.dist.is_none() || alt < v.dist.unwrap() {
                v.dist = Some(alt);
                v.pred = y;
                frontier.push((alt, ny, x + 1));
            }
        }
    }
    let mut rows = vec![0; grid.cols()];
    let mut cost = 0;
    for x in (0..grid.cols()).rev() {
        rows[x] = end;
        cost += grid.weight(end, x);
        end = vs[end][x].pred;
    }
    Route { cost, rows }
}
