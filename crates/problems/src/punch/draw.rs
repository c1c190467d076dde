//! Towns as text: for a report, and for `run --explain`.

use super::oracle::{self, Rules};
use super::{BLOCKED, OPEN, symbol};
use crate::picture::{panel, side_by_side};
use crate::{Grid, Technique};

/// A round's number is one digit, and a longer story teaches no more.
const MOST_ROUNDS: i64 = 6;
/// A larger town does not fit a terminal.
const LONGEST_SIDE: usize = 36;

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

/// The method taught, worked through on one input.
pub fn method(town: &Grid, _: Technique) -> String {
    let answer = before_and_after(town);
    if town.rows().max(town.cols()) > LONGEST_SIDE {
        return format!("Rounds are shown for up to {LONGEST_SIDE} x {LONGEST_SIDE}.\n\n{answer}");
    }
    let fewest = Rules::default().fewest_to_each(town);
    let last_round = fewest[oracle::last_cell(town)];
    let picture = |round: i64| {
        panel(&format!("round {round}"), town.rows(), town.cols(), |row, col| {
            let punches = fewest[(row, col)];
            if punches <= round { punches.to_string() } else { symbol(town[(row, col)]) }
        })
    };
    let rounds: Vec<_> = (0..=last_round.min(MOST_ROUNDS - 1)).map(picture).collect();
    let in_a_row = (78 / (rounds[0][0].len() + 4)).max(1);
    let pictures: Vec<String> = rounds.chunks(in_a_row).map(side_by_side).collect();
    format!(
        "Each number is the fewest punches needed to reach that cell. In each round, the\n\
         search walks as far as it can for free. The cells that it reaches by a punch\n\
         wait at the back of the deque, and start the next round.\n\n\
         {}\n{} bottom-right cell is reached in round {last_round}.\n\n{answer}",
        pictures.join("\n"),
        if last_round < MOST_ROUNDS { "The" } else { "And so on, until the" },
    )
}
