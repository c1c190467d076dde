//! Sees a table being filled, in a recorded run whose answer is wrong.

use std::collections::HashSet;

use fastrand::Rng;

use super::{oracle, random_cylinder};
use crate::{Deed, Grid, Verb};

/// Greedy walks, even one from every row, soon run together and cover less than this.
const LEAST_PERCENT_OF_CELLS: usize = 75;

/// The weights are so far apart that no sum of some is another's by chance. Negative ones keep a
/// stray 0 from winning every minimum. The grids are square, so that a run with its rows and
/// columns swapped goes on.
pub fn inputs() -> Vec<Grid> {
    let positive = random_cylinder(&mut Rng::with_seed(1), 6, 6, 10_000..=99_999);
    vec![positive.map(|weight| -weight), positive]
}

/// Whether most cells get a value that is their weight plus a value of the column before, and
/// some take it from another row. The table may be filled from any side.
pub fn fills_a_table(grid: &Grid, deeds: &[Deed]) -> bool {
    let mut values = HashSet::new();
    for deed in deeds.iter().filter(|deed| deed.verb != Verb::Call) {
        values.extend(&deed.numbers);
    }
    let mirrored = grid.mirrored();
    [grid, &mirrored, &grid.transposed()].iter().any(|side| is_filled_from_the_left(side, &values))
}

fn is_filled_from_the_left(grid: &Grid, values: &HashSet<i64>) -> bool {
    // For each row, the values that were seen for its cell of the column before.
    let mut before: Vec<Vec<i64>> = (0..grid.rows()).map(|row| vec![grid[(row, 0)]]).collect();
    let (mut filled, mut changes_row) = (0, false);
    for col in 1..grid.cols() {
        let mut column = Vec::new();
        for row in 0..grid.rows() {
            let (weight, mut found) = (grid[(row, col)], Vec::new());
            for from in oracle::touching(grid, row) {
                for &earlier in &before[from] {
                    if values.contains(&(earlier + weight)) {
                        found.push(earlier + weight);
                        changes_row |= from != row;
                    }
                }
            }
            filled += usize::from(!found.is_empty());
            // A cell that was not filled yet holds 0, and the next then holds only its weight.
            found.push(weight);
            column.push(found);
        }
        before = column;
    }
    changes_row && filled * 100 >= grid.rows() * (grid.cols() - 1) * LEAST_PERCENT_OF_CELLS
}
