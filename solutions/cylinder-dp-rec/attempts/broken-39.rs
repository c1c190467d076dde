//! The cylinder, top-down. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    fn rec(grid: &Cylinder, row: i32, col: usize, notes: &mut Vec<Vec<Option<(i64, i32)>>>) -> i64 {
        if let Some((c, _)) = notes[col][row as usize] {
            return c;
        }
        let n = grid.rows() as i32;
        let mut entry = (0, row);
        if col != 0 {
            entry.0 = i64::MAX;
            for r in row - 1..=row + 1 {
                let wrapped = (r % n).abs();
                let c = rec(grid, wrapped, col - 1, notes);
                if c < entry.0 {
                    entry = (c, wrapped);
                }
            }
        }
        entry.0 += grid.weight(row as usize, col);
        notes[col][row as usize] = Some(entry);
        entry.0
    }

    let mut notes = vec![vec![None; grid.rows()]; grid.cols()];
    let finals: Vec<i64> = (0..grid.rows())
        .map(|r| rec(grid, r as i32, grid.cols() - 1, &mut notes))
        .collect();
    let cost = *finals.iter().min().unwrap();
    let mut row = finals.iter().position(|&c| c == cost).unwrap();

    let mut rows = Vec::new();
    for column in notes.iter().rev() {
        rows.push(row);
        row = column[row].unwrap().1 as usize;
    }
    rows.reverse();
    Route { cost, rows }
}
