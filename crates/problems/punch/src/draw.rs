//! Towns as text: for a report, and for `run --explain`.

use crate::oracle::{self, Rules};
use crate::{BLOCKED, OPEN, symbol};
use problem::Grid;
use problem::picture::{panel, side_by_side};
use problem::replay::Cell;

/// A round's number is one digit, and a longer story teaches no more.
const MOST_ROUNDS: i64 = 6;
/// A larger town does not fit a terminal.
const LONGEST_SIDE: usize = 36;

/// A best way through a town.
pub struct BestWay {
    /// The square of each punch, by its top-left cell and its bottom-right cell.
    pub punches: Vec<(Cell, Cell)>,
    /// The town after those punches.
    pub opened: Grid,
    /// A walk through that town, from corner to corner.
    pub walk: Vec<Cell>,
}

impl BestWay {
    pub fn through(town: &Grid) -> BestWay {
        let (mut punches, mut opened) = (Vec::new(), town.clone());
        for (from, to, is_punch) in Rules::default().best_moves(town) {
            if is_punch {
                let [top, bottom] = span(from.0, to.0, town.rows());
                let [left, right] = span(from.1, to.1, town.cols());
                for cell in [(top, left), (top, right), (bottom, left), (bottom, right)] {
                    opened[cell] = OPEN;
                }
                punches.push(((top, left), (bottom, right)));
            }
        }
        let mut walk = vec![(0, 0)];
        for (_, to, _) in Rules::without_punches().best_moves(&opened) {
            walk.push(to);
        }
        BestWay { punches, opened, walk }
    }
}

pub fn before_and_after(town: &Grid) -> String {
    let BestWay { punches, opened, walk } = BestWay::through(town);
    let mut list = String::new();
    for (number, ((top, left), (bottom, right))) in (1..).zip(&punches) {
        list += &format!("punch {number}: rows {top}-{bottom}, columns {left}-{right}\n");
    }
    let after = |row, col| {
        let is_walked = walk.contains(&(row, col));
        let is_punched = town[(row, col)] == BLOCKED && opened[(row, col)] == OPEN;
        match (is_walked, is_punched) {
            (true, true) => "@".to_owned(),
            (true, false) => "o".to_owned(),
            (false, true) => "x".to_owned(),
            (false, false) => symbol(town[(row, col)]),
        }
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
    format!("{}o walk    x punched    @ walk through a punched cell\n{list}", side_by_side(&panels))
}

/// Along one axis, the two lines of the square that takes a walker from `from` to `to`.
fn span(from: usize, to: usize, length: usize) -> [usize; 2] {
    let first = if to > from { to - 1 } else { to.min(length.saturating_sub(2)) };
    [first, (first + 1).min(length - 1)]
}

/// The method taught, worked through on one input.
pub fn method(town: &Grid) -> String {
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
