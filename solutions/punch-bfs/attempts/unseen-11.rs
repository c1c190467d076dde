//! Punches, by 0-1 breadth-first search. The task is in this exercise's README.md.

use std::collections::VecDeque;

use puzzles::punch::Town;

/// The fewest punches that a walker needs to get from the top-left cell to the bottom-right cell.
pub fn min_punches(town: &Town) -> usize {
    let H = town.rows() as isize;
    let W = town.cols() as isize;
    let at = |y: isize, x: isize| (y * W + x) as usize;
    let valid = |y: isize, x: isize| (0..H).contains(&y) && (0..W).contains(&x);

    let mut cost = vec![usize::MAX; (H * W) as usize];
    let mut deq = VecDeque::new();
    cost[0] = 0;
    deq.push_back((0, 0));

    while let Some((y, x)) = deq.pop_front() {
        let k = cost[at(y, x)];

        for yy in y - 1..=y + 1 {
            for xx in x - 1..=x + 1 {
                if !valid(yy, xx) || town.is_blocked(yy as usize, xx as usize) {
                    continue;
                }
                if cost[at(yy, xx)] > k {
                    cost[at(yy, xx)] = k;
                    deq.push_front((yy, xx));
                }
            }
        }

        for yy in y - 2..=y + 2 {
            for xx in x - 2..=x + 2 {
                let corner = (yy - y).abs() == 2 && (xx - x).abs() == 2;
                if corner || !valid(yy, xx) {
                    continue;
                }
                if cost[at(yy, xx)] > k + 1 {
                    if yy == H - 1 && xx == W - 1 {
                        return k + 1;
                    }
                    cost[at(yy, xx)] = k + 1;
                    deq.push_back((yy, xx));
                }
            }
        }
    }

    cost[at(H - 1, W - 1)]
}
