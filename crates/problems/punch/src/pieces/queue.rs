//! The deque: what joins it, and at which end.

use std::collections::HashMap;

use problem::pieces::{Action, End, Fault, Findings, Outline};

use super::moves::Spread;
use super::reach::{closes_cells, missed_walks, was_reached_before};
use super::{QUEUE, START, WALKS};
use crate::mistakes::{OUT_OF_ORDER, SETTLED_EARLY};

/// A search that tests a cell only when it is taken may still push it from every cell nearby.
const MOST_PUSHES_OF_A_CELL: usize = 30;

pub fn judge(spreads: &[Spread], outline: &Outline, findings: &mut Findings) {
    let has_walks =
        spreads.iter().any(|spread| spread.moves().any(|(step, it)| spread.is_walk(step, it)));
    let is_closing = has_walks && closes_cells(spreads);
    for spread in spreads {
        let run = spread.run;
        let mut pushes: HashMap<_, usize> = HashMap::new();
        for (step, it) in spread.moves() {
            // The walks come first in the task, and must work with no punch.
            let piece = if spread.is_walk(step, it) { &WALKS } else { &QUEUE };
            let line = run.line_of(it.event());
            let times = pushes.entry(it.to).or_default();
            *times += usize::from(!it.lowers);
            if it.push.is_none() && it.lowers && step.is_whole && it.to != spread.goal() {
                let fault = Fault::new(format!(
                    "lowers the count of a cell that never enters `{}`",
                    spread.search.name
                ));
                findings.wrong(piece, fault.on_line(line).at(run, it.event(), it.to));
            } else if *times > MOST_PUSHES_OF_A_CELL && run.answer().is_none() {
                let does = if it.store.is_some() {
                    "goes on from a cell whose count did not get lower, so the search never ends"
                } else {
                    "goes on from a cell without storing its count, so the search never ends"
                };
                let line = if it.store.is_some() {
                    outline.branch_around(line).map_or(line, |it| *it.start())
                } else {
                    line
                };
                let (_, first) = spread
                    .moves()
                    .find(|(_, other)| other.to == it.to && !other.lowers)
                    .unwrap_or((step, it));
                findings.wrong(
                    piece,
                    Fault { is_stop: true, ..Fault::new(does) }.on_line(line).at(
                        run,
                        first.event(),
                        it.to,
                    ),
                );
            }
        }
        if is_closing
            && !findings.is_faulty(&START)
            && let Some(fault) = closed_cell(spread)
        {
            findings.wrong(&QUEUE, fault);
        }
        if let Some(fault) = wrong_end(spread) {
            findings.wrong(&QUEUE, fault);
        }
    }
    let counts_rise = |spread: &Spread| {
        spread.steps.iter().any(|step| step.is_whole && step.count > spread.steps[0].count)
    };
    if has_walks && !findings.is_faulty(&START) && spreads.iter().any(counts_rise) {
        findings.right(&QUEUE);
    }
}

/// A cell that a punch reaches first, and that a free walk then cannot lower.
fn closed_cell(spread: &Spread) -> Option<Fault> {
    let run = spread.run;
    for step in &spread.steps {
        let Some(cell) =
            missed_walks(spread, step).into_iter().find(|&it| was_reached_before(spread, step, it))
        else {
            continue;
        };
        let (_, punch) = spread.moves().find(|(_, it)| it.to == cell)?;
        let is_a_mark = |&it: &usize| {
            run.events().get(it).is_some_and(|it| {
                it.action() == Action::Add || it.action() == Action::Set && it.is_true()
            })
        };
        let mark = [punch.event() + 1, punch.event() - 1, punch.event() + 2]
            .into_iter()
            .find(is_a_mark)
            .unwrap_or(punch.event());
        let fault = Fault::new("closes a cell that a free walk reaches later")
            .named(SETTLED_EARLY)
            .on_line(run.line_of(mark));
        return Some(Fault { is_needless_code: true, ..fault }.at(run, mark, cell));
    }
    None
}

/// The push or the take that lets a cell with a higher count go first.
fn wrong_end(spread: &Spread) -> Option<Fault> {
    let run = spread.run;
    let counts =
        spread.steps.iter().filter(|step| !step.moves.is_empty()).filter_map(|step| step.count);
    let take = spread.steps.first()?.event;
    let Action::Pop(taken_from) = run.events()[take].action() else { return None };
    if counts.is_sorted() {
        return None;
    }
    let mut wrong = Vec::new();
    for is_walk in [true, false] {
        let mut pushes = spread
            .moves()
            .filter(|(step, it)| spread.is_walk(step, it) == is_walk)
            .filter_map(|(_, it)| Some((it.push?, it.to)));
        wrong.extend(
            pushes
                .next()
                .filter(|&(push, _)| {
                    (run.events()[push].action() == Action::Push(taken_from)) != is_walk
                })
                .map(|it| (it, is_walk)),
        );
    }
    let fault = match wrong[..] {
        [] => return None,
        [_, _] if taken_from == End::Back => {
            Fault::new("takes cells from the end that has the highest counts")
                .on_line(run.line_of(take))
                .at(run, take, None)
        }
        [((push, cell), true), ..] => Fault::new("puts a free walk behind the punches")
            .on_line(run.line_of(push))
            .at(run, push, cell),
        [((push, cell), false), ..] => Fault::new("puts a punch before the free walks")
            .on_line(run.line_of(push))
            .at(run, push, cell),
    };
    Some(fault.named(OUT_OF_ORDER))
}
