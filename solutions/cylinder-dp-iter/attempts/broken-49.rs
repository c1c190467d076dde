use puzzles::cylinder::{Cylinder, Route};

// lab 6, snail
pub fn shortest_path(grid: &Cylinder) -> Route {
    let h = grid.rows();
    let w = grid.cols();
    let mut slime = vec![vec![0i64; w]; h];
    let mut came = vec![vec![0usize; w]; h];

    for y in 0..h {
        slime[y][0] = grid.weight(y, 0);
    }

    for x in 1..w {
        for y in 0..h {
            let north = y.saturating_sub(1);
            let south = (y + 1) % h;
            let mut pick = north;
            if slime[y][x-1] < slime[pick][x-1] { pick = y; }
            if slime[south][x-1] < slime[pick][x-1] { pick = south; }
            slime[y][x] = slime[pick][x-1];
            came[y][x] = pick;
        }
    }
    // println!("{:?}", slime);

    let mut end = 0;
    for y in 1..h {
        if slime[y][w-1] < slime[end][w-1] {
            end = y;
        }
    }
    let mut rows = vec![0; w];
    let mut y = end;
    for x in (0..w).rev() {
        rows[x] = y;
        y = came[y][x];
    }
    Route { cost: slime[end][w-1], rows }
}
