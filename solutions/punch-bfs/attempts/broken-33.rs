use puzzles::punch::Town;
use std::collections::VecDeque;

pub fn min_punches(town: &Town) -> usize
{
    let h = town.rows();
    let w = town.cols();
    let mut grid = vec![vec![0usize; w]; h];
    let mut dq: VecDeque<(usize, usize)> = VecDeque::new();
    dq.push_front((0, 0));

    while let Some((y, x)) = dq.pop_front()
    {
        let cur = grid[y][x];
        for ny in y.saturating_sub(2)..h.min(y + 3)
        {
            for nx in x.saturating_sub(2)..w.min(x + 3)
            {
                let far = ny.abs_diff(y) + nx.abs_diff(x);
                if far == 0 || far == 4
                {
                    continue;
                }
                if far == 1 && !town.is_blocked(ny, nx)
                {
                    if grid[ny][nx] == 0 || cur < grid[ny][nx]
                    {
                        grid[ny][nx] = cur;
                        dq.push_front((ny, nx));
                    }
                }
                else if grid[ny][nx] == 0 || cur + 1 < grid[ny][nx]
                {
                    grid[ny][nx] = cur + 1;
                    dq.push_back((ny, nx));
                }
            }
        }
    }
    grid[w - 1][h - 1]
}
