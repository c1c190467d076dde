//! The method taught, worked through on one input. Every cost here is the oracle's.

use std::collections::HashSet;

use super::{draw, oracle};
use crate::{Grid, Technique};

/// Enough for all of the task's first example.
const MOST_LINES: usize = 28;

pub fn method(grid: &Grid, technique: Technique) -> String {
    let costs = oracle::true_costs(grid);
    if technique == Technique::Recursion { calls(grid, &costs) } else { filling(grid, &costs) }
}

fn calls(grid: &Grid, costs: &Grid) -> String {
    let last = grid.cols() - 1;
    let mut lines = Vec::new();
    let mut asked = HashSet::new();
    let mut waiting: Vec<_> = (0..grid.rows()).rev().map(|row| (row, last)).collect();
    while let Some((row, col)) = waiting.pop().filter(|_| lines.len() < MOST_LINES) {
        let call = format!("{}best({row}, {col})", "  ".repeat(last - col));
        if asked.insert((row, col)) {
            lines.push(format!("{call} = {}\n", working(grid, costs, row, col)));
            let before = oracle::touching(grid, row).into_iter().rev().filter(|_| col > 0);
            waiting.extend(before.map(|from| (from, col - 1)));
        } else {
            lines.push(format!("{call} = {}, from the memo\n", costs[(row, col)]));
        }
    }

    let with_memo = grid.rows() * (1 + 3 * last);
    let without_memo = 3u64
        .checked_pow(grid.cols() as u32)
        .and_then(|power| (power / 2).checked_mul(grid.rows() as u64))
        .map_or("more than 10^18".to_owned(), text::number);
    format!(
        "best(row, col) is the lowest cost of reaching a cell. These are the calls, in\n\
         the order that they start. Each call waits for the indented calls below it.\n\n\
         {}\nThat is {}, and the memo answers {} of them. Calls with no memo: {without_memo}.\n\n{}",
        listing(&lines, with_memo),
        text::count(with_memo, "call"),
        text::number((with_memo - grid.area()) as u64),
        draw::routes(&crate::Case::new(&super::Cylinder, grid.clone()), None),
    )
}

fn filling(grid: &Grid, costs: &Grid) -> String {
    let cells = (0..grid.cols()).flat_map(|col| (0..grid.rows()).map(move |row| (row, col)));
    let line = |(row, col)| format!("cost[{row}][{col}] = {}\n", working(grid, costs, row, col));
    let lines: Vec<String> = cells.take(MOST_LINES).map(line).collect();
    format!(
        "cost[row][col] is the lowest cost of reaching a cell. The table is filled in\n\
         this order, so that a cell reads only the finished column to its left.\n\n{}\n{}",
        listing(&lines, grid.area()),
        draw::tables(grid)
    )
}

/// How a cell's cost comes about: `4 + min(5, 3, 5) = 7`.
fn working(grid: &Grid, costs: &Grid, row: usize, col: usize) -> String {
    let (weight, cost) = (grid[(row, col)], costs[(row, col)]);
    if col == 0 {
        return format!("{weight}, its weight");
    }
    let [above, level, below] = oracle::touching(grid, row).map(|from| costs[(from, col - 1)]);
    format!("{weight} + min({above}, {level}, {below}) = {cost}")
}

fn listing(lines: &[String], total: usize) -> String {
    match total - lines.len() {
        0 => lines.concat(),
        more => format!("{}... and {} more\n", lines.concat(), text::number(more as u64)),
    }
}
