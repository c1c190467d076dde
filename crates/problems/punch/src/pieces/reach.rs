//! The two kinds of move: where each goes, and what it costs.

use std::collections::BTreeSet;

use problem::pieces::{Action, Event, Fault, Findings, Outline};
use problem::replay::Point;

use super::moves::{Move, Spread, Step, is_inside};
use super::{PUNCH, WALKS};
use crate::mistakes::{
    DIAGONAL, FULL_BLOCK, LOPSIDED, MISSING_DIRECTION, NEVER_PUNCHES, ONE_WALL, TOO_LONG, TOO_SHORT,
};

const SIDES: [(Point, &str); 4] =
    [((-1, 0), "up"), ((1, 0), "down"), ((0, -1), "left"), ((0, 1), "right")];

fn plus((row, col): Point, (down, right): Point) -> Point {
    (row.saturating_add(down), col.saturating_add(right))
}

fn all_moves<'a>(
    spreads: &'a [Spread],
) -> impl Iterator<Item = (&'a Spread<'a>, &'a Step, &'a Move)> {
    spreads.iter().flat_map(|spread| spread.moves().map(move |(step, it)| (spread, step, it)))
}

/// The open cells beside this one that are left with a higher count, or with none.
pub fn missed_walks(spread: &Spread, step: &Step) -> Vec<Point> {
    let is_reached = |to: &Point| spread.has_reached(step, *to, 0);
    let beside = SIDES.iter().map(|&(side, _)| plus(step.cell, side));
    beside.filter(|to| step.is_whole && spread.is_open(*to) && !is_reached(to)).collect()
}

/// Whether no walk ever lowers a count that a punch gave.
pub fn closes_cells(spreads: &[Spread]) -> bool {
    for spread in spreads {
        let mut punched = BTreeSet::new();
        for (step, it) in spread.moves() {
            if !spread.is_walk(step, it) {
                punched.insert(it.to);
            } else if punched.contains(&it.to) {
                return false;
            }
        }
    }
    true
}

pub fn judge_walks(spreads: &[Spread], outline: &Outline, findings: &mut Findings) {
    let walks =
        Vec::from_iter(all_moves(spreads).filter(|(spread, step, it)| spread.is_walk(step, it)));
    let sides: BTreeSet<Point> = walks.iter().map(|(_, step, it)| step.offset(it.to)).collect();
    let walk_line = walks.first().map(|(spread, _, it)| spread.run.line_of(it.event()));
    let is_closing = closes_cells(spreads);
    let punch_lines = punch_lines(spreads);

    for spread in spreads {
        let run = spread.run;
        for (step, it) in
            spread.moves().filter(|(step, it)| !spread.is_walk(step, it) && it.cost.is_some())
        {
            if is_punch(spread, step, it, &punch_lines) {
                continue;
            }
            if let Some(opening) = opens_a_wall(spread).filter(|_| spread.is_wall(it.to)) {
                let fault = Fault::new(
                    "takes a wall away for good, so every other way gets through it for free",
                );
                findings.wrong(
                    &PUNCH,
                    Fault { is_needless_code: true, ..fault }
                        .on_line(run.line_of(opening))
                        .at(run, opening, None),
                );
                continue;
            }
            let line = run.line_of(it.event());
            let fault = if step.distance(it.to) != 1 {
                Fault::new("walks to a cell that is not beside the walker")
                    .named(DIAGONAL)
                    .on_line(line_of_sides(line, outline))
            } else if !spread.is_open(it.to) {
                Fault::new("walks into a wall with no punch")
                    .on_line(outline.branch_around(line).map(|it| *it.start()))
            } else {
                // Its count may be too high because another line did not store one.
                Fault::new("gives a walk a higher count than the cell that it comes from")
            };
            findings.wrong(&WALKS, fault.at(run, it.event(), it.to));
        }
        for step in &spread.steps {
            let mut missed = missed_walks(spread, step);
            // A cell that was closed by a punch is the deque's fault.
            missed.retain(|to| {
                !is_closing || walks.is_empty() || !was_reached_before(spread, step, *to)
            });
            let Some(&to) = missed.first() else { continue };
            let (_, name) = SIDES
                .iter()
                .find(|(side, _)| *side == step.offset(to))
                .expect("it is beside the cell");
            let fault = match walk_line {
                None => Fault::new("never walks to an open cell for free"),
                Some(line) if !sides.contains(&step.offset(to)) => {
                    Fault::new(format!("never walks {name}"))
                        .named(MISSING_DIRECTION)
                        .on_line(line_of_sides(line, outline))
                }
                Some(_) => {
                    Fault::new(format!("does not always walk {name} when that cell is open"))
                }
            };
            let did =
                step.moves.iter().filter(|it| spread.is_walk(step, it)).map(|it| it.to).collect();
            // It belongs at the end of the loop that makes the other walks.
            let walk_loop = walk_line.and_then(|line| outline.loops_around(line).pop());
            let is_in_it =
                |&event: &usize| walk_loop.is_some_and(|it| it.lines.contains(&run.line_of(event)));
            let before = (step.event..=step.last_event).rfind(is_in_it).unwrap_or(step.last_event);
            findings.wrong(&WALKS, fault.after(run, before, step.cell).showing(did, missed));
        }
    }
    if sides.len() == SIDES.len() || is_closing && sides.len() >= 2 {
        findings.right(&WALKS);
    }
}

/// An event of the search that changes its copy of the town.
fn opens_a_wall(spread: &Spread) -> Option<usize> {
    let opens = |it: &Event| {
        it.action() == Action::Set
            && !it.keys.is_empty()
            && matches!(it.value.as_deref(), Some("false" | "'.'"))
    };
    spread
        .search
        .turns
        .iter()
        .flat_map(|turn| &turn.events)
        .copied()
        .find(|&it| opens(&spread.run.events()[it]))
}

pub fn was_reached_before(spread: &Spread, step: &Step, cell: Point) -> bool {
    spread.moves().any(|(earlier, it)| earlier.event <= step.event && it.to == cell)
}

/// The lines whose moves go further than a walk can, or into a wall at a cost.
pub fn punch_lines(spreads: &[Spread]) -> BTreeSet<u32> {
    let is_far = |step: &Step, it: &Move| {
        step.offset(it.to).0.unsigned_abs().max(step.offset(it.to).1.unsigned_abs()) > 1
    };
    let punches = all_moves(spreads).filter(|(spread, step, it)| {
        is_far(step, it) || it.cost != Some(0) && spread.is_wall(it.to)
    });
    punches.map(|(spread, _, it)| spread.run.line_of(it.event())).collect()
}

pub fn is_punch(spread: &Spread, step: &Step, it: &Move, punch_lines: &BTreeSet<u32>) -> bool {
    !spread.is_walk(step, it) && punch_lines.contains(&spread.run.line_of(it.event()))
}

/// The line that lists the sides which the loop around a walk goes through.
fn line_of_sides(line: u32, outline: &Outline) -> Option<u32> {
    let start = *outline.loops_around(line).last().filter(|it| it.is_for)?.lines.start();
    if outline.code(start).contains('[') {
        Some(start)
    } else {
        outline.line_with(&["(0, 1)", "(1, 0)", "0, 0, 1", "0, 1, 0"])
    }
}

/// The cells of the blocks around the walls beside this one.
fn blocks(spread: &Spread, cell: Point) -> BTreeSet<Point> {
    let mut cells = BTreeSet::new();
    for wall in SIDES.iter().map(|&(side, _)| plus(cell, side)).filter(|&it| spread.is_wall(it)) {
        cells
            .extend((-1..=1).flat_map(|down| (-1..=1).map(move |right| plus(wall, (down, right)))));
    }
    cells.retain(|&it| is_inside(&spread.run.input, it));
    cells
}

pub fn judge_punches(spreads: &[Spread], outline: &Outline, findings: &mut Findings) {
    let lines = punch_lines(spreads);
    let punches = Vec::from_iter(
        all_moves(spreads).filter(|(spread, step, it)| is_punch(spread, step, it, &lines)),
    );
    let offsets: BTreeSet<Point> = punches.iter().map(|(_, step, it)| step.offset(it.to)).collect();
    let reach =
        offsets.iter().map(|(down, right)| down.unsigned_abs().max(right.unsigned_abs())).max();
    let first_line = punches.first().map(|(spread, _, it)| spread.run.line_of(it.event()));

    let mut judged = 0;
    for spread in spreads {
        for step in &spread.steps {
            let made =
                Vec::from_iter(step.moves.iter().filter(|it| is_punch(spread, step, it, &lines)));
            let should = blocks(spread, step.cell);
            let showing = |fault: Fault| {
                fault.showing(
                    made.iter().map(|it| it.to).collect(),
                    should.iter().copied().collect(),
                )
            };
            for it in &made {
                let (line, (down, right)) = (spread.run.line_of(it.event()), step.offset(it.to));
                let fault = match (down.unsigned_abs(), right.unsigned_abs(), it.cost) {
                    (_, _, Some(0)) => Fault::new("punches for free").on_line(line),
                    (_, _, Some(cost)) if cost != 1 => {
                        Fault::new("gives a punch another cost than 1").on_line(line)
                    }
                    (2, 2, _) if reach == Some(2) => Fault::new(
                        "lets a punch reach the corners of the 5x5 block around the walker",
                    )
                    .named(FULL_BLOCK)
                    .on_line(line_of_shape(line, None, outline)),
                    (3.., _, _) | (_, 3.., _) => {
                        Fault::new("lets a punch reach more than two cells away")
                            .named(TOO_LONG)
                            .on_line(
                                line_of_shape(line, None, outline).filter(|_| reach <= Some(3)),
                            )
                    }
                    _ => continue,
                };
                findings.wrong(&PUNCH, showing(fault.at(spread.run, it.event(), step.cell)));
            }
            // An open cell may be left to the walk from a wall that is opened beside it.
            let is_reached = |to: &Point| {
                spread.has_reached(step, *to, 1)
                    || was_reached_before(spread, step, *to) && closes_cells(spreads)
            };
            let missed =
                should.iter().find(|to| step.is_whole && spread.is_wall(**to) && !is_reached(to));
            judged += usize::from(step.is_whole && !made.is_empty());
            let Some(&missed) = missed else { continue };
            let Some(line) = first_line else {
                findings.missing(
                    &PUNCH,
                    showing(Fault::new("never punches").named(NEVER_PUNCHES).after(
                        spread.run,
                        step.last_event,
                        step.cell,
                    )),
                );
                continue;
            };
            let is_even = offsets.iter().filter(|it| it.0.abs() == 2 || it.1.abs() == 2).all(
                |&(down, right)| {
                    offsets.contains(&(-down, right)) && offsets.contains(&(down, -right))
                },
            );
            let fault = if offsets.iter().all(|&it| step.distance(plus(step.cell, it)) <= 1) {
                Fault::new("lets a punch open only the one wall beside the walker")
                    .named(ONE_WALL)
                    .on_line(line)
            } else if is_even {
                Fault::new("does not let a punch reach as far as it can")
                    .named(TOO_SHORT)
                    .on_line(line_of_shape(line, None, outline))
            } else {
                let is_across = step.offset(missed).1.abs() > step.offset(missed).0.abs();
                Fault::new("does not let a punch reach as far on every side")
                    .named(LOPSIDED)
                    .on_line(line_of_shape(line, Some(is_across), outline))
            };
            let event = made.last().map_or(step.last_event, |it| it.push.unwrap_or(it.event()));
            findings.wrong(&PUNCH, showing(fault.after(spread.run, event, step.cell)));
        }
    }
    if judged >= SIDES.len() {
        findings.right(&PUNCH);
    }
}

/// The line that says which cells a punch reaches: a test of the distance, or else a loop over the
/// rows or the columns.
fn line_of_shape(line: u32, is_across: Option<bool>, outline: &Outline) -> Option<u32> {
    let loops = outline.loops_around(line);
    let [.., outer, inner] = &loops[..] else { return None };
    let starts = [*outer.lines.start(), *inner.lines.start()];
    if !starts.iter().all(|&start| outline.code(start).contains("..")) {
        return None;
    }
    let test = (starts[1]..line).find(|&it| outline.code(it).contains("abs"));
    match is_across {
        Some(is_across) => Some(starts[usize::from(is_across)]),
        None => test.or(Some(starts[0])),
    }
}
