use puzzles::punch::Town;
use std::collections::VecDeque;

fn near(v: usize, limit: usize) -> std::ops::Range<usize> {
    v.saturating_sub(1)..limit.min(v + 2)
}

pub fn min_punches(town: &Town) -> usize {
    let goal = (town.rows() - 1, town.cols() - 1);
    let mut cost = vec![vec![u32::MAX; town.cols()]; town.rows()];
    cost[0][0] = 0;
    let mut bfs = VecDeque::new();
    bfs.push_back(((0usize, 0usize), 0u32));

    while let Some(((i, j), p)) = bfs.pop_front() {
        for a in near(i, town.rows()) {
            for b in near(j, town.cols()) {
                if a.abs_diff(i) + b.abs_diff(j) != 1 { continue; }
                if !town.is_blocked(a, b) {
                    if p < cost[a][b] {
                        bfs.push_front(((a, b), p));
                    }
                    continue;
                }
                for x in near(a, town.rows()) {
                    for y in near(b, town.cols()) {
                        if (x, y) == goal {
                            return p as usize + 1; // done!
                        }
                        if p + 1 < cost[x][y] {
                            cost[x][y] = p + 1;
                            bfs.push_back(((x, y), p + 1));
                        }
                    }
                }
            }
        }
    }
    cost[goal.0][goal.1] as usize
}
