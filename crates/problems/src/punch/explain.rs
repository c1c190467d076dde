//! The method taught, worked through on one input: the cells that each round settles.

use super::draw;
use super::format::symbol;
use super::oracle::{self, Rules};
use crate::picture::{panel, side_by_side};
use crate::{Grid, Technique};

/// A round's number is one digit, and a longer story teaches no more.
const MOST_ROUNDS: i64 = 6;
/// A larger town does not fit a terminal.
const LONGEST_SIDE: usize = 36;

pub fn method(town: &Grid, _: Technique) -> String {
    let answer = draw::before_and_after(town);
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
    let abreast = (78 / (rounds[0][0].len() + 4)).max(1);
    let pictures: Vec<String> = rounds.chunks(abreast).map(side_by_side).collect();
    format!(
        "Each number is the fewest punches needed to reach that cell. In each round, the\n\
         search walks as far as it can for free. The cells that it reaches by a punch\n\
         wait at the back of the deque, and start the next round.\n\n\
         {}\n{} bottom-right cell is reached in round {last_round}.\n\n{answer}",
        pictures.join("\n"),
        if last_round < MOST_ROUNDS { "The" } else { "And so on, until the" },
    )
}
