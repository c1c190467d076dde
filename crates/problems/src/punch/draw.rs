//! Towns as text.

use super::format::symbol;
use super::oracle::Rules;
use super::{BLOCKED, OPEN};
use crate::Grid;
use crate::picture::{panel, side_by_side};

pub fn before_and_after(town: &Grid) -> String {
    let mut opened = town.clone();
    let mut punches = Vec::new();
    for (from, to, _) in
        Rules::default().best_moves(town).into_iter().filter(|&(_, _, is_punch)| is_punch)
    {
        let (rows, cols) = (span(from.0, to.0, town.rows()), span(from.1, to.1, town.cols()));
        for cell in rows.into_iter().flat_map(|row| cols.map(|col| (row, col))) {
            opened[cell] = OPEN;
        }
        punches.push(format!(
            "punch {}: rows {}-{}, columns {}-{}\n",
            punches.len() + 1,
            rows[0],
            rows[1],
            cols[0],
            cols[1]
        ));
    }

    let walking = Rules::without_punches();
    let walk: Vec<_> =
        walking.best_moves(&opened).into_iter().map(|(_, to, _)| to).chain([(0, 0)]).collect();
    let after = |row, col| match (
        walk.contains(&(row, col)),
        town[(row, col)] == BLOCKED && opened[(row, col)] == OPEN,
    ) {
        (true, true) => "@".to_owned(),
        (true, false) => "o".to_owned(),
        (false, true) => "x".to_owned(),
        (false, false) => symbol(town[(row, col)]),
    };
    let panels = [
        panel("town", town.rows(), town.cols(), |row, col| symbol(town[(row, col)])),
        panel(
            &format!("after {}", text::count(punches.len(), "punch")),
            town.rows(),
            town.cols(),
            after,
        ),
    ];
    format!(
        "{}o walk    x punched    @ walk through a punched cell\n{}",
        side_by_side(&panels),
        punches.concat()
    )
}

/// Along one axis, the two lines of the square that takes a walker from `from` to `to`.
pub fn span(from: usize, to: usize, length: usize) -> [usize; 2] {
    let first = if to > from { to - 1 } else { to.min(length.saturating_sub(2)) };
    [first, (first + 1).min(length - 1)]
}
