use puzzles::cylinder::{Cylinder, Route};

const INF: i64 = 99999;

pub fn shortest_path(grid: &Cylinder) -> Route
{
    let nr = grid.rows() as isize;
    let nc = grid.cols();
    let mut d = vec![vec![0i64; nr as usize]; nc];
    let mut came = vec![vec![0usize; nr as usize]; nc];

    for y in 0..nr as usize
    {
        d[0][y] = grid.weight(y, 0);
    }

    for x in 1..nc
    {
        for y in 0..nr
        {
            let mut low = INF;
            for dy in -1..=1
            {
                let py = y + dy;
                if py < 0 || py >= nr
                {
                    continue;
                }
                if d[x - 1][py as usize] < low
                {
                    low = d[x - 1][py as usize];
                    came[x][y as usize] = py as usize;
                }
            }
            d[x][y as usize] = low + grid.weight(y as usize, x);
        }
    }

    let total = *d[nc - 1].iter().min().unwrap();
    let mut y = d[nc - 1].iter().position(|v| *v == total).unwrap();
    let mut out = vec![0; nc];
    for x in (0..nc).rev()
    {
        out[x] = y + 1;
        y = came[x][y];
    }
    Route { cost: total, rows: out }
}
