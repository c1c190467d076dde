//! The route, which is held against the solution's own costs.

use std::collections::HashMap;

use problem::pieces::{Action, Event, Fault, Findings, Outline, Spot};
use problem::replay::Cell;

use super::costs::Costs;
use super::{EXIT, NEIGHBOURS, ORDER, ROUTE, SMALLEST};
use crate::mistakes::{ROUTE_LENGTH, ROUTE_MISSING, ROWS_FROM_ONE, ROWS_REVERSED};

pub fn judge(costs: &Costs, outline: &Outline, findings: &mut Findings) {
    let run = costs.run;
    for (event, cell) in walk(costs) {
        let point = Some(costs.point(cell));
        findings.trail.push(Spot { run: run.number, event, point, ..Spot::default() });
    }
    let (Some([cost, rows @ ..]), Some(end)) = (run.answer(), run.last_return()) else { return };
    let puts = puts(costs);
    let put_line = puts.last().map(|&put| run.line_of(put));
    if rows.is_empty() {
        let line =
            outline.statement_around(run.line_of(end)).find(|&line| outline.has_word(line, "rows"));
        let fault = Fault::new("gives no route yet").named(ROUTE_MISSING).on_line(line);
        return findings.missing(&ROUTE, fault.after(run, end, None));
    }
    if rows.len() != costs.grid.cols() {
        let amount = if rows.len() < costs.grid.cols() { "fewer" } else { "more" };
        let walk =
            put_line.and_then(|line| Some(*outline.loops_around(line).last()?.lines.start()));
        let fault = Fault::new(format!("gives a route with {amount} rows than there are columns"));
        return findings.wrong(&ROUTE, fault.named(ROUTE_LENGTH).on_line(walk).at(run, end, None));
    }

    let mut rows = rows.to_vec();
    if costs.is_mirrored {
        rows.reverse();
    }
    let exit = costs
        .exits()
        .into_iter()
        .find(|(value, cell)| value == cost && cell.0 as i64 == rows[cell.1])
        .or(costs.exits().into_iter().find(|(value, _)| value == cost));
    let exit = exit.map(|(_, cell)| cell);
    let is_sound = |rows: &[i64]| {
        wrong_step(costs, rows).is_none() && exit.is_none_or(|(row, col)| rows[col] == row as i64)
    };
    if is_sound(&rows) {
        return findings.right(&ROUTE);
    }
    let fault = if is_sound(&Vec::from_iter(rows.iter().rev().copied())) {
        Fault::new("collects the rows in the wrong order, and nothing turns them round")
            .named(ROWS_REVERSED)
            .on_line(put_line)
            .at(run, end, None)
    } else if is_sound(&Vec::from_iter(rows.iter().map(|row| row.wrapping_sub(1)))) {
        let adds_one = |line: &u32| outline.code(*line).contains("+ 1");
        let line =
            put_line.filter(adds_one).or(outline.statement_around(run.line_of(end)).find(adds_one));
        Fault::new("counts the rows from 1").named(ROWS_FROM_ONE).on_line(line).at(run, end, None)
    } else if [&NEIGHBOURS, &SMALLEST, &ORDER, &EXIT].iter().any(|piece| findings.is_faulty(piece))
        && !is_sure(costs, &rows, exit)
    {
        return;
    } else if let Some((col, right)) = wrong_step(costs, &rows)
        && exit.is_none_or(|(row, col)| {
            rows[col] == row as i64
                || !(0..costs.grid.rows() as i64).contains(&rows[col])
                || !ends_in_a_fixed_row(costs, &rows)
        })
    {
        wrong_walk(costs, &rows, (col, right), &puts, outline)
    } else {
        wrong_end(costs, rows[costs.last_col()], exit, outline)
    };
    findings.wrong(&ROUTE, fault);
}

/// A walk that goes the wrong way ends anywhere.
fn ends_in_a_fixed_row(costs: &Costs, rows: &[i64]) -> bool {
    [0, costs.grid.rows() as i64 - 1].contains(&rows[costs.last_col()])
        && rows[0] == rows[costs.last_col()]
}

/// Whether the route is wrong whatever is wrong with the table.
fn is_sure(costs: &Costs, rows: &[i64], exit: Option<Cell>) -> bool {
    let has_whole_table = (1..costs.grid.cols()).all(|col| {
        (0..costs.grid.rows())
            .all(|row| costs.chosen((row, col)).is_some_and(|sum| costs.is_legal(sum)))
    });
    has_whole_table && (exit.is_some() || wrong_step(costs, rows).is_some())
}

/// Walking back, the first column whose row did not give the next cell its cost, and a cell that did.
fn wrong_step(costs: &Costs, rows: &[i64]) -> Option<(usize, Option<Cell>)> {
    for col in (1..rows.len()).rev() {
        let (cell, from) = ((rows[col] as usize, col), (rows[col - 1] as usize, col - 1));
        if cell.0 >= costs.grid.rows() {
            return Some((col, None));
        }
        let cheapest =
            costs.before(cell).into_iter().min_by_key(|&it| costs.value(it).unwrap_or(i64::MAX));
        let used = costs.chosen(cell).and_then(|sum| sum.from);
        let is_as_cheap = costs.before(cell).contains(&from)
            && cheapest.is_some_and(|it| costs.value(it) == costs.value(from));
        if !is_as_cheap && used != Some(from) {
            return Some((col - 1, used.or(cheapest)));
        }
    }
    None
}

fn is_a_row(costs: &Costs, event: &Event) -> bool {
    event.number().is_some_and(|number| number.unsigned_abs() <= costs.grid.rows() as u64)
}

/// The events that put a row into the route: after the table, or else as the table is filled.
pub fn puts(costs: &Costs) -> Vec<usize> {
    let is_put = |&index: &usize| {
        let event = costs.event(index);
        let is_store = event.action() == Action::Set && event.keys.len() == 1;
        (is_store || matches!(event.action(), Action::Push(_))) && is_a_row(costs, event)
    };
    let after = Vec::from_iter((costs.end..costs.run.events().len()).filter(is_put));
    let Some(&last) = after.last() else { return after };
    after
        .into_iter()
        .filter(|&it| costs.event(it).site.name == costs.event(last).site.name)
        .collect()
}

/// Each of those events, and the cell that it puts into the route.
fn walk(costs: &Costs) -> Vec<(usize, Cell)> {
    let mut puts = puts(costs);
    // The list may be made with the exit in it.
    if let Some(&first) = puts.first().filter(|&&it| costs.event(it).keys.is_empty()) {
        let is_made =
            |it: &Event| it.action() == Action::Set && it.site.name == costs.event(first).site.name;
        let made = (costs.end..first).rfind(|&it| is_made(costs.event(it)));
        puts.splice(..0, made.filter(|&it| costs.event(it).numbers.len() == 1));
    }
    let rows = Vec::from_iter(puts.iter().map(|&put| costs.event(put).numbers[0]));
    let is_sound =
        |rows: &[i64]| rows.len() == costs.grid.cols() && wrong_step(costs, rows).is_none();
    // A recursive walk may put its rows in as its calls return, so the exit comes last.
    let is_forwards = is_sound(&rows) && !is_sound(&Vec::from_iter(rows.iter().rev().copied()));
    let mut walk = Vec::new();
    for (step, (&put, &row)) in puts.iter().zip(&rows).enumerate().take(costs.grid.cols()) {
        let col = match costs.event(put).key_numbers[..] {
            [col] if (0..=costs.last_col() as i64).contains(&col) => costs.cell((row, col)).1,
            _ if is_forwards => step,
            _ => costs.last_col() - step,
        };
        walk.push((put, (row as usize, col)));
    }
    walk
}

fn wrong_walk(
    costs: &Costs,
    rows: &[i64],
    (col, right): (usize, Option<Cell>),
    puts: &[usize],
    outline: &Outline,
) -> Fault {
    let run = costs.run;
    let exit_row = rows[costs.last_col()];
    let steps_from_the_exit = (1..rows.len()).all(|col| {
        let from = costs.chosen((exit_row as usize, col)).and_then(|sum| sum.from);
        from.is_some_and(|(row, _)| row as i64 == rows[col - 1])
    });
    let cell = (rows[col] as usize, col);
    let wrong_put = walk(costs).into_iter().find(|&(_, it)| it == cell).map(|(put, _)| put);
    let wrong_put = wrong_put.or(puts.last().copied());
    let put_line = wrong_put.map(|put| run.line_of(put));

    let fault = if let Some(line) = wrong_store(costs) {
        Fault::new("stores a row that is not the cheapest of the three").on_line(line)
    } else if steps_from_the_exit {
        Fault::new(
            "always steps from the exit's row, and not from the row that the walk has come to",
        )
        .on_line(put_line)
    } else if rows.iter().all(|&row| row == exit_row) {
        Fault::new("gives a route that never leaves its row").on_line(put_line)
    } else {
        let origin = wrong_put
            .and_then(|put| run.origin(put, rows[col], outline))
            .filter(|&it| it > costs.end);
        let line = origin.map(|it| run.line_of(it)).filter(|&it| !outline.starts_loop(it));
        Fault::new("steps to a row that did not give the cell its cost").on_line(line.or(put_line))
    };
    fault
        .at(run, wrong_put.unwrap_or(run.last_event()), costs.point(cell))
        .showing(costs.points([cell]), costs.points(right))
}

/// The line that keeps each cell's row before, if the rows that it keeps are not the ones used.
fn wrong_store(costs: &Costs) -> Option<u32> {
    let filling = costs.sums.last()?.event + 10;
    let events = costs.run.events().iter().take(filling);
    let stores = Vec::from_iter(events.filter(|it| {
        it.action() == Action::Set && it.key_numbers.len() == 2 && is_a_row(costs, it)
    }));
    let last = stores.last()?;
    let mut kept: HashMap<&[i64], i64> = HashMap::new();
    for store in stores.iter().filter(|it| it.site.name == last.site.name) {
        kept.insert(&store.key_numbers, store.number()?);
    }
    // Smaller numbers may stand for moves.
    if kept.values().all(|&row| row <= 2) || kept.len() * 2 < costs.grid.area() {
        return None;
    }
    let mut kept = Vec::from_iter(kept.into_values());
    for cell in problem::replay::cells_of(&costs.grid) {
        if let Some((row, _)) = costs.chosen(cell).and_then(|sum| sum.from) {
            let Some(at) = kept.iter().position(|&it| it == row as i64) else {
                return Some(last.line());
            };
            kept.swap_remove(at);
        }
    }
    None
}

/// A sound walk that sets out from another row than the one whose cost is given.
fn wrong_end(costs: &Costs, row: i64, exit: Option<Cell>, outline: &Outline) -> Fault {
    let run = costs.run;
    let users =
        (costs.end..run.events().len()).filter(|&it| costs.event(it).action() != Action::Test);
    let mut origins = users.filter_map(|user| run.origin(user, row, outline));
    let origin = origins.find(|&it| {
        !outline.starts_loop(run.line_of(it))
            && costs.event(it).depth == 1
            && !outline.code(run.line_of(it)).contains("rows()")
    });
    let place = match row {
        0 => "row 0",
        _ if row as usize + 1 == costs.grid.rows() => "the last row",
        _ => "another row",
    };
    let cell = (row as usize, costs.last_col());
    let fault = Fault::new(format!(
        "makes the route end in {place}, and not at the exit whose cost is given"
    ));
    fault
        .on_line(origin.map(|it| run.line_of(it)))
        .at(run, origin.unwrap_or(run.last_event()), costs.point(cell))
        .showing(costs.points([cell]), costs.points(exit))
}
