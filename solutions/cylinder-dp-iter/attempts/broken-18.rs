use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route
{
    let rows = grid.rows();
    let cols = grid.cols();
    let mut opt = vec![vec![0; rows]; cols];
    let mut choice = vec![vec![0; rows]; cols];

    let mut c = 0;
    while c < cols
    {
        let mut r = 0;
        while r < rows
        {
            let mut minimum = 10000;
            if c == 0 { minimum = 0; }
            else
            {
                for z in 0..=2
                {
                    let q = (r + rows + z - 1) % rows;
                    if opt[c - 1][q] < minimum
                    {
                        minimum = opt[c - 1][q];
                        choice[c][r] = q;
                    }
                }
            }
            opt[c][r] = minimum + grid.weight(r, c);
            r += 1;
        }
        c += 1;
    }

    let mut r = rows - 1;
    let total = opt[cols - 1][r];
    let mut way = vec![0; cols];
    while c > 0
    {
        c -= 1;
        way[c] = r;
        r = choice[r][c];
    }
    Route { cost: total, rows: way }
}
