use puzzles::punch::Town;
use std::cmp::Ordering;
use std::collections::BinaryHeap;

#[derive(Copy, Clone, Eq, PartialEq)]
struct State {
    cost: usize,
    position: (i32, i32),
}

impl Ord for State {
    fn cmp(&self, other: &Self) -> Ordering {
        // flipped, so that the heap is a min-heap
        other.cost.cmp(&self.cost).then_with(|| self.position.cmp(&other.position))
    }
}

impl PartialOrd for State {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

fn in_town(town: &Town, r: i32, c: i32) -> bool {
    r >= 0 && c >= 0 && r < town.rows() as i32 && c < town.cols() as i32
}

pub fn min_punches(town: &Town) -> usize {
    let goal = (town.rows() as i32 - 1, town.cols() as i32 - 1);
    let mut best = vec![vec![usize::MAX; town.cols()]; town.rows()];
    let mut frontier = BinaryHeap::new();
    best[0][0] = 0;
    frontier.push(State { cost: 0, position: (0, 0) });

    while let Some(State { cost, position }) = frontier.pop() {
        if position == goal {
            return cost;
        }
        let (row, col) = position;
        if cost > best[row as usize][col as usize] {
            continue;
        }
        for (r, c) in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)] {
            if !in_town(town, r, c) {
                continue;
            }
            if !town.is_blocked(r as usize, c as usize) {
                if cost < best[r as usize][c as usize] {
                    best[r as usize][c as usize] = cost;
                    frontier.push(State { cost, position: (r, c) });
                }
            } else {
                for pr in r - 1..=r + 1 {
                    for pc in c - 1..=c + 1 {
                        if in_town(town, pr, pc) && cost + 1 < best[pr as usize][pc as usize] {
                            best[pr as usize][pc as usize] = cost + 1;
                            frontier.push(State { cost: cost + 1, position: (pr, pc) });
                        }
                    }
                }
            }
        }
    }
    unreachable!()
}
