//! How a search starts, and how it ends.

use problem::pieces::{Action, Fault, Findings, Outline, Run, State, value};

use super::moves::Spread;
use super::reach::punch_lines;
use super::{ANSWER, PUNCH, QUEUE, START, WALKS};

/// A table that is filled with at least this holds "infinity".
const LEAST_INFINITY: i64 = 50;

pub fn without_a_search(run: &Run, outline: &Outline, findings: &mut Findings) {
    if let Some(stop) = run.stop(outline).filter(|stop| !stop.is_endless) {
        findings.stopped(&START, stop);
    } else if let Some(fault) = run.without_work() {
        findings.missing(&WALKS, fault);
    }
    // A list of cells may be read by an index, and never be taken from.
    let puts = run
        .events()
        .iter()
        .filter(|it| matches!(it.action(), Action::Push(_)) && it.numbers.len() > 1);
    findings.is_begun = puts.count() >= run.input.rows()
        && !run.result.as_ref().is_ok_and(|_| run.looks == run.input.area() as u64);
}

/// Gives false if the start has no count, so that no move from it can be judged.
pub fn judge_start(spreads: &[Spread], outline: &Outline, findings: &mut Findings) -> bool {
    let mut has_count = true;
    for spread in spreads {
        let run = spread.run;
        let Some(first) = spread.steps.first() else { continue };
        let before = &run.events()[..first.event];
        let put =
            before.iter().rposition(|it| it.site.name == spread.search.name).unwrap_or(first.event);
        let store = before.iter().rposition(|it| {
            it.action() == Action::Set
                && !it.keys.is_empty()
                && it.number().is_some_and(|it| it < LEAST_INFINITY)
        });
        let filling = before.iter().enumerate().find_map(|(index, it)| {
            Some((index, first_number(it.value.as_deref()?)?)).filter(|_| {
                it.site.name != spread.search.name
                    && spread.table.is_none_or(|name| it.site.name == name)
            })
        });
        let is_stuck =
            !first.moves.iter().any(|it| it.cost.is_some_and(|cost| (0..=1).contains(&cost)));
        let is_ended = first.is_whole
            || run.stop(outline).is_some_and(|stop| stop.fault.does.contains("add with overflow"));
        let has_marks = run
            .events()
            .iter()
            .any(|it| it.action() == Action::Add || it.action() == Action::Set && it.is_true());

        if first.cell != (0, 0) && spread.goal() != (0, 0) {
            findings.wrong(
                &START,
                Fault::new("starts the search at another cell")
                    .on_line(run.line_of(put))
                    .at(run, put, first.cell),
            );
        } else if first.count.is_some_and(|count| count != 0) {
            let event = store.unwrap_or(put);
            findings.wrong(
                &START,
                Fault::new("gives the start a count that is not 0")
                    .on_line(run.line_of(event))
                    .at(run, event, first.cell),
            );
        } else if store.is_none()
            && !spread.items_have_counts
            && is_stuck
            && filling.map_or(!has_marks && first.moves.is_empty() && is_ended, |(_, number)| {
                number >= LEAST_INFINITY
            })
        {
            findings.wrong(
                &START,
                Fault::new("puts the start in the deque, but its count is never set to 0")
                    .on_line(run.line_of(put))
                    .after(run, put, first.cell),
            );
            has_count = false;
        } else if let Some((event, 0)) = filling
            && is_stuck
            && !has_marks
            && run.answer().is_some()
        {
            findings.wrong(
                &START,
                Fault::new("gives every cell the count 0, so no move can lower it")
                    .on_line(run.line_of(event))
                    .at(run, event, None),
            );
            has_count = false;
        } else {
            findings.right(&START);
        }
    }
    has_count
}

/// Of a table, however deep its lists are.
fn first_number(table: &str) -> Option<i64> {
    let inside = table.strip_prefix('[')?.trim_start_matches('[');
    value::numbers(inside.split([',', ']']).next()?).first().copied()
}

pub fn judge_end(spread: &Spread, all: &[Spread], outline: &Outline, findings: &mut Findings) {
    let (run, goal) = (spread.run, spread.goal());
    let count = spread.counts.get(&goal).copied();
    let is_taken = spread.steps.iter().any(|step| step.cell == goal);
    let has_fault = findings.count(State::Wrong) + findings.count(State::Missing) > 0;
    if let Some(stop) = run.stop(outline) {
        let is_after = spread.search.is_drained
            && spread.search.turns.last().is_none_or(|turn| turn.is_finished)
            || is_outside(spread, stop.fault.line, outline);
        if stop.is_endless && has_fault
            || is_after && count.is_none() && has_fault
            || findings.is_faulty(&START) && stop.fault.does.contains("add with overflow")
        {
            return;
        }
        let in_a_punch = |line: u32| {
            punch_lines(all).iter().any(|&it| {
                outline
                    .loops_around(it)
                    .get(1)
                    .is_some_and(|it| it.lines.contains(&line) && !walks_in(all, &it.lines))
            })
        };
        let piece = match stop.fault.line {
            _ if stop.is_endless => &QUEUE,
            _ if is_after => &ANSWER,
            Some(line) if in_a_punch(line) || is_past_the_walks(spread, line, outline) => &PUNCH,
            _ => &WALKS,
        };
        return findings.stopped(piece, stop);
    }
    let (Some(&[answer]), Some(end)) = (run.answer(), run.last_return()) else { return };
    let taken_count =
        spread.steps.iter().find(|step| step.cell == goal).and_then(|step| step.count);
    // With the cells out of order, the last one may be taken after all the turns that are read.
    let is_out_of_sight =
        !is_taken && findings.is_faulty(&QUEUE) && spread.steps.len() > run.input.area();
    let does = if count.is_none() && has_fault || !spread.has_counts() || is_out_of_sight {
        return;
    } else if !is_taken && !spread.search.is_drained && count.is_none_or(|count| answer <= count) {
        "returns before the last cell is taken from the deque, when its count can still get lower"
    } else if count == Some(answer) || taken_count == Some(answer) {
        return findings.right(&ANSWER);
    } else if count.is_some() {
        "returns a number that is not the count of the last cell"
    } else {
        return;
    };
    findings.wrong(&ANSWER, Fault::new(does).on_line(run.line_of(end)).at(run, end, goal));
}

/// Whether a line comes after the loop that takes the cells.
fn is_outside(spread: &Spread, line: Option<u32>, outline: &Outline) -> bool {
    let Some((step, line)) = spread.steps.first().zip(line) else { return false };
    let take = spread.run.line_of(step.event);
    outline.function_around(take).contains(&line)
        && outline.loops_around(take).first().is_some_and(|it| line > *it.lines.end())
}

fn walks_in(all: &[Spread], lines: &std::ops::RangeInclusive<u32>) -> bool {
    all.iter().any(|spread| {
        spread.moves().any(|(step, it)| {
            spread.is_walk(step, it) && lines.contains(&spread.run.line_of(it.event()))
        })
    })
}

/// A punch goes through a block, so its code is in two loops more than the take is.
fn is_past_the_walks(spread: &Spread, line: u32, outline: &Outline) -> bool {
    let Some(step) = spread.steps.first() else { return false };
    outline.loops_around(line).len()
        >= outline.loops_around(spread.run.line_of(step.event)).len() + 2
}
