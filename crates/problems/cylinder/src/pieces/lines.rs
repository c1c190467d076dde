//! Which line to point at, when a cell's cost is wrong.

use std::collections::{BTreeSet, HashMap, HashSet};

use problem::pieces::{Action, Outline};
use problem::replay::Cell;

use super::costs::{Costs, Sum};

/// What keeps a row from going over the top, or under the bottom, with no `if`.
const TOP_WORDS: [&str; 5] = ["saturating_sub", "wrapping_sub", "checked_sub", ".max(0", ".clamp("];
const BOTTOM_WORDS: [&str; 3] = ["+ 1).min(", ".clamp(", "min(r"];

/// The events that lead up to each cell's sums: those in the same call, or in calls from it that
/// make no sum themselves.
fn work_by_cell(costs: &Costs) -> HashMap<Cell, Vec<usize>> {
    let sums: HashMap<usize, Cell> = costs.sums.iter().map(|sum| (sum.event, sum.cell)).collect();
    let mut work: HashMap<Cell, Vec<usize>> = HashMap::new();
    // Going backwards, the cell that each open call is working towards.
    let mut owners: Vec<Option<Cell>> = Vec::new();
    for (index, event) in costs.run.events().iter().enumerate().rev() {
        if event.action() == Action::Return {
            owners.truncate(event.depth);
        }
        owners.resize(event.depth + 1, owners.last().copied().flatten());
        if let Some(&cell) = sums.get(&index) {
            owners[event.depth] = Some(cell);
        }
        if let Some(cell) = owners[event.depth] {
            work.entry(cell).or_default().push(index);
        }
    }
    work.values_mut().for_each(|events| events.reverse());
    work
}

fn work_before(costs: &Costs, sum: &Sum) -> Vec<usize> {
    let mut work = work_by_cell(costs).remove(&sum.cell).unwrap_or_default();
    work.retain(|&event| event < sum.event);
    work
}

/// The event that fetches the earlier number of a sum.
fn fetch(costs: &Costs, sum: &Sum) -> usize {
    let depth = costs.event(sum.event).depth;
    let start = costs.run.call_of(sum.event).unwrap_or(0);
    let after_other_cell = costs.sums.iter().rfind(|it| {
        it.event < sum.event && it.cell != sum.cell && costs.event(it.event).depth == depth
    });
    for index in start.max(after_other_cell.map_or(0, |it| it.event + 1))..sum.event {
        let event = costs.event(index);
        if event.numbers.contains(&sum.earlier) && event.keys.is_empty() && event.depth == depth {
            return index;
        }
        if event.numbers.contains(&sum.earlier)
            && event.action() == Action::Return
            && event.depth == depth + 1
        {
            return costs.run.call_of(index).unwrap_or(index);
        }
    }
    sum.event
}

/// The line that says which cell a sum's earlier number is taken from.
pub fn of_neighbour(costs: &Costs, sum: &Sum, outline: &Outline) -> u32 {
    let fetch = fetch(costs, sum);
    let row = sum.from.filter(|from| from.1 + 1 == sum.cell.1 && from.0 != sum.cell.0);
    let origin = row.and_then(|(row, _)| costs.run.origin(fetch, row as i64, outline));
    costs.run.line_of(origin.unwrap_or(fetch))
}

/// The first line that reads a cell of the table for this sum.
pub fn of_first_read(costs: &Costs, sum: &Sum, outline: &Outline) -> u32 {
    let sum_line = costs.run.line_of(sum.event);
    let reads = |&line: &u32| {
        outline.code(line).split_once(" = ").is_some_and(|(_, value)| value.contains("]["))
    };
    let lines = work_before(costs, sum).into_iter().map(|event| costs.run.line_of(event));
    lines.filter(|&line| line <= sum_line).find(reads).unwrap_or(sum_line)
}

/// The line that picks the earlier number of a sum.
pub fn of_choice(costs: &Costs, sum: &Sum, outline: &Outline) -> u32 {
    let run = costs.run;
    let work = work_by_cell(costs).remove(&sum.cell).unwrap_or_default();
    let compares = |&&event: &&usize| {
        run.events()[event].action() == Action::Test
            && outline.code(run.line_of(event)).contains(['<', '>'])
    };
    let has_several_sums = costs.sums.iter().any(|it| it.cell == sum.cell && it.total != sum.total);
    if has_several_sums {
        let mut later = sum.event..costs.run.events().len();
        let pick = later.find(|&it| {
            compares(&&it)
                || it > sum.event && !costs.event(it).action().is_detail()
                || outline.code(run.line_of(it)).contains("max")
        });
        return run.line_of(pick.unwrap_or(sum.event));
    }
    let row = sum.from.map(|(row, _)| row as i64).filter(|&row| row != sum.cell.0 as i64);
    let origin = run
        .deep_origin(sum.event, sum.earlier, outline)
        .or_else(|| run.deep_origin(sum.event, row?, outline));
    let last_test =
        work.iter().rfind(|it| **it < sum.event && compares(it)).map(|&it| run.line_of(it));
    match origin {
        Some(event) if run.events()[event].action() != Action::Let => {
            let line = run.line_of(event);
            let Some(branch) = outline.branch_around(line).filter(|_| last_test.is_some()) else {
                return line;
            };
            // An `else` skips the third cell whenever the second wins.
            let skip = branch.clone().find(|&it| outline.code(it).contains("else if"));
            skip.unwrap_or(*branch.start())
        }
        Some(event) if sum.from.is_none() => run.line_of(event),
        _ => {
            let line = run.line_of(origin.unwrap_or(sum.event));
            let picks =
                |line: &u32| ["min", "max"].iter().any(|it| outline.code(*line).contains(it));
            outline.statement_around(line).find(picks).or(last_test).unwrap_or(line)
        }
    }
}

/// The line that treats the top row, or the bottom one, in its own way.
pub fn of_edge(costs: &Costs, is_top: bool, outline: &Outline) -> Option<u32> {
    let last_row = costs.grid.rows() - 1;
    let work = work_by_cell(costs);
    let tests = |rows: std::ops::RangeInclusive<usize>| {
        let cells = work.iter().filter(move |((row, col), _)| rows.contains(row) && *col > 0);
        let events = cells.flat_map(|(_, events)| events).map(|&event| costs.event(event));
        events.filter(|it| it.action() == Action::Test)
    };
    let usual: HashSet<_> =
        tests(1..=last_row.saturating_sub(1)).map(|it| (it.site_key(), it.is_true())).collect();
    let edge = if is_top { 0 } else { last_row };
    // A test that starts or ends a loop is not about the edge.
    let unusual = tests(edge..=edge).filter(|it| {
        !usual.contains(&(it.site_key(), it.is_true())) && !outline.starts_loop(it.line())
    });
    let words: &[&str] = if is_top { &TOP_WORDS } else { &BOTTOM_WORDS };
    unusual.map(|it| it.line()).min().or_else(|| outline.line_with(words))
}

pub fn of_fetch(costs: &Costs, sum: &Sum) -> u32 {
    costs.run.line_of(fetch(costs, sum))
}

/// The line that compares weights, in a greedy walk. It reads more of them than any other.
pub fn of_lightest(costs: &Costs) -> Option<u32> {
    let lines = Vec::from_iter(
        costs.run.events().iter().filter(|it| it.action() == Action::Look).map(|it| it.line()),
    );
    let different = BTreeSet::from_iter(lines.iter().copied());
    different.into_iter().max_by_key(|line| lines.iter().filter(|it| *it == line).count())
}

/// The line that lists the rows which a cell's cost may come from.
pub fn of_sides(costs: &Costs, sum: &Sum, outline: &Outline) -> u32 {
    let line = of_neighbour(costs, sum, outline);
    let loops = outline.loops_around(line);
    let of_the_table = if costs.run.recursive_function().is_some() { 0 } else { 2 };
    loops.get(of_the_table).map_or(line, |it| *it.lines.start())
}

/// A variable that still holds what it got for an earlier cell, and the line that makes it.
pub fn of_old_value(costs: &Costs, sum: &Sum, outline: &Outline) -> Option<(String, u32)> {
    let origin = costs.run.origin(sum.event, sum.earlier, outline)?;
    let name = &costs.event(origin).site.name;
    let is_old = costs.sums.iter().any(|it| {
        (origin..sum.event).contains(&it.event)
            && it.cell != sum.cell
            && costs.event(it.event).depth == costs.event(origin).depth
    });
    let made = costs.run.events()[..origin]
        .iter()
        .rfind(|it| it.action() == Action::Let && it.site.name == *name)?;
    (is_old && costs.event(origin).number().is_some()).then(|| (name.clone(), made.line()))
}
