//! The cylinder, bottom-up. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let size = grid.rows();
    let mut old_costs = Vec::new();
    let mut old_paths = Vec::new();
    for i in 0..size {
        old_costs.push(grid.weight(i, 0));
        old_paths.push(vec![i]);
    }

    for column in 1..grid.cols() {
        let mut new_costs = vec![0; size];
        let mut winner = vec![0; size];
        // push every cell forward to its 3 next cells
        for i in 0..size {
            for step in 0..3 {
                let to = (i + size + step - 1) % size;
                let candidate = old_costs[i] + grid.weight(to, column);
                if candidate < new_costs[to] {
                    new_costs[to] = candidate;
                    winner[to] = i;
                }
            }
        }
        let mut new_paths = Vec::new();
        for i in 0..size {
            let mut p = old_paths[winner[i]].clone();
            p.push(winner[i]);
            new_paths.push(p);
        }
        old_costs = new_costs;
        old_paths = new_paths;
    }

    let cheapest = *old_costs.iter().min().unwrap();
    let position = old_costs.iter().position(|c| *c == cheapest).unwrap();
    Route {
        cost: cheapest,
        rows: old_paths[position].clone(),
    }
}
