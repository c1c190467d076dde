//! Cylinders as text: for a report, and for `run --explain`.

use std::collections::HashSet;

use crate::{Flaw, oracle, route_cost, split};
use problem::picture::{panel, side_by_side};
use problem::{Case, Grid, Recursion};

/// Enough for all of the task's first example.
const MOST_LINES: usize = 28;

pub fn routes(case: &Case, answer: Option<&[i64]>) -> String {
    let grid = &case.input;
    let mut panels = vec![route("best", grid, &case.expected)];
    panels.extend(answer.map(|answer| route("yours", grid, answer)));
    let legend = match answer.map(|answer| (split(answer), route_cost(grid, split(answer).1))) {
        Some(((cost, rows), Ok(sum))) if sum != cost => {
            let weights: Vec<String> = rows
                .iter()
                .enumerate()
                .map(|(col, &row)| grid[(row as usize, col)].to_string())
                .collect();
            format!("[ ] route\n! wrong sum: {} = {sum}, not {cost}", weights.join(" + "))
        }
        Some((_, Err(Flaw::Jump { .. }))) => {
            "[ ] route    ! ! first move that is not allowed".to_owned()
        }
        _ => "[ ] route".to_owned(),
    };
    format!("{}{legend}\n", side_by_side(&panels))
}

pub fn tables(grid: &Grid) -> String {
    let costs = oracle::true_costs(grid);
    let table =
        |title, cell: &dyn Fn(usize, usize) -> String| panel(title, grid.rows(), grid.cols(), cell);
    let path = |row, col| {
        oracle::path_to(&costs, row, col).iter().map(usize::to_string).collect::<Vec<_>>().join(",")
    };
    side_by_side(&[
        route("route", grid, &oracle::solve(grid)),
        table("cost table", &|row, col| costs[(row, col)].to_string()),
        table("path table", &|row, col| {
            format!("{}{}", if col == 0 { "" } else { " " }, path(row, col))
        }),
    ])
}

fn route(name: &str, grid: &Grid, answer: &[i64]) -> Vec<String> {
    let (cost, rows) = split(answer);
    let flaw = route_cost(grid, rows).err();
    panel(&format!("{name}: cost {cost}"), grid.rows(), grid.cols(), |row, col| {
        let weight = grid[(row, col)];
        match rows.get(col) == Some(&(row as i64)) {
            true if flaw == Some(Flaw::Jump { col }) => format!("!{weight}!"),
            true => format!("[{weight}]"),
            false => format!(" {weight} "),
        }
    })
}

/// The method taught, worked through on one input.
pub fn method(grid: &Grid, recursion: Recursion) -> String {
    let costs = oracle::true_costs(grid);
    if recursion == Recursion::Required { calls(grid, &costs) } else { filling(grid, &costs) }
}

fn calls(grid: &Grid, costs: &Grid) -> String {
    let last = grid.cols() - 1;
    let mut lines = Vec::new();
    let mut asked = HashSet::new();
    let mut waiting: Vec<_> = (0..grid.rows()).rev().map(|row| (row, last)).collect();
    while let Some((row, col)) = waiting.pop()
        && lines.len() < MOST_LINES
    {
        let call = format!("{}best({row}, {col})", "  ".repeat(last - col));
        if asked.insert((row, col)) {
            lines.push(format!("{call} = {}\n", working(grid, costs, row, col)));
            if col > 0 {
                for from in oracle::touching(grid, row).into_iter().rev() {
                    waiting.push((from, col - 1));
                }
            }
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
        routes(&Case::new(&super::Cylinder, grid.clone()), None),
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
        tables(grid)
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
