//! How the arrivals are counted, and how that count gets to the answer.

use problem::pieces::{Action, Event, Fault, Findings, Outline, Turn};

use super::walk::Walk;
use super::{ARRIVALS, RESULT};
use crate::mistakes::COUNTS_SQUARES;

/// The first event of a turn that changes a plain number.
pub fn counts_in(walk: &Walk, turn: &Turn) -> Option<usize> {
    let is_a_count =
        |it: &Event| it.action() == Action::Set && it.keys.is_empty() && it.number().is_some();
    walk.events(turn).find(|(_, it)| is_a_count(it)).map(|(index, _)| index)
}

pub fn judge(walk: &Walk, outline: &Outline, findings: &mut Findings) {
    let run = walk.run;
    let arrivals = Vec::from_iter(
        walk.search
            .turns
            .iter()
            .filter(|turn| turn.is_finished && walk.square(turn) == walk.target),
    );
    let answer = run.answer().map(|answer| answer[0]);
    if arrivals.len() > 1 && answer == Some(arrivals.len() as i64) {
        findings.right(&ARRIVALS);
        return findings.right(&RESULT);
    }

    if let Some(end) = run.last_return().filter(|_| !walk.search.is_drained && walk.is_whole) {
        let fault = Fault::new("returns while other paths are still waiting to be walked")
            .on_line(run.line_of(end));
        return findings.wrong(
            &ARRIVALS,
            fault.at(run, end, walk.search.turns.last().map(|it| walk.square(it))),
        );
    }

    let first = &walk.search.turns[0];
    let counter = arrivals
        .iter()
        .find_map(|turn| counts_in(walk, turn))
        .filter(|_| walk.result(first).is_none());
    let total = match counter {
        Some(counter) => judge_counter(walk, counter, findings),
        None if walk.search.turns.iter().any(|turn| walk.result(turn).is_some()) => {
            judge_results(walk, outline, findings)
        }
        None => {
            if let Some(&turn) = arrivals.first()
                && !findings.is_faulty(&ARRIVALS)
                && answer.is_none_or(|it| it == 0)
            {
                findings.wrong(&ARRIVALS, uncounted(walk, turn, outline));
            }
            None
        }
    };
    if let (Some(total), Some(answer), Some(end)) = (total, answer, run.last_return()) {
        if total == answer {
            findings.right(&RESULT);
        } else if walk.starts_rightly() || !walk.search.is_recursive {
            findings.wrong(
                &RESULT,
                Fault::new("returns a number that is not the count that the search made")
                    .on_line(run.line_of(end))
                    .at(run, end, None),
            );
        }
    }
}

/// Gives the counter's last value.
fn judge_counter(walk: &Walk, counter: usize, findings: &mut Findings) -> Option<i64> {
    let run = walk.run;
    let name = &run.events()[counter].site.name;
    let mut changes = Vec::new();
    for turn in &walk.search.turns {
        let of_it =
            walk.events(turn).filter(|(_, it)| it.action() == Action::Set && it.site.name == *name);
        changes.extend(of_it.map(|(index, _)| (index, walk.square(turn))));
    }
    changes.sort_unstable();
    let mut count = 0;
    for &(event, square) in &changes {
        let new = run.events()[event].number()?;
        let fault = if square != walk.target
            && (square.0 == walk.target.0 || square.1 == walk.target.1)
            && changes.iter().all(|(_, it)| it.0 == walk.target.0 || it.1 == walk.target.1)
        {
            let test = run.events()[..event].iter().rposition(|it| it.action() == Action::Test);
            Fault::new("takes another square for the target")
                .on_line(test.map(|it| walk.line_of_test(it)))
        } else if square != walk.target {
            Fault::new("counts a square that is not the target")
                .named(COUNTS_SQUARES)
                .on_line(run.line_of(event))
        } else if new != count + 1 && event == changes[0].0 {
            let making = run.events().iter().find(|it| {
                it.action() == Action::Let && it.site.name == *name && it.number() == Some(new - 1)
            });
            Fault::new("makes the first arrival count as more than one path")
                .on_line(making.map_or(run.line_of(event), |it| it.line()))
        } else if new != count + 1 {
            Fault::new("does not add 1 to the count").on_line(run.line_of(event))
        } else {
            count = new;
            continue;
        };
        findings.wrong(&ARRIVALS, fault.at(run, event, square));
        break;
    }
    if changes.len() > 1 {
        findings.right(&ARRIVALS);
    }
    run.events()[changes.last()?.0].number()
}

/// Each call must return what its own calls returned, added up. Gives what the first one returns.
fn judge_results(walk: &Walk, outline: &Outline, findings: &mut Findings) -> Option<i64> {
    let (run, turns) = (walk.run, &walk.search.turns);
    let result_of_call =
        |event: &usize| walk.result(&turns[turns.binary_search_by_key(event, |it| it.start).ok()?]);
    let mut finished = Vec::from_iter(turns.iter().filter(|turn| turn.is_finished));
    finished.sort_by_key(|turn| turn.events.last());
    let mut forks = 0;
    for turn in finished {
        let (square, &end) = (walk.square(turn), turn.events.last()?);
        let parts: Vec<i64> = turn.next.iter().map(result_of_call).collect::<Option<_>>()?;
        let (sum, result) =
            (parts.iter().fold(0i64, |sum, it| sum.saturating_add(*it)), walk.result(turn)?);
        let is_past = square.0 > walk.target.0 || square.1 > walk.target.1;
        let line = run.line_of(
            run.origin(end, result, outline)
                .filter(|&it| {
                    run.events()[it].action() == Action::Let && it > turn.start && !parts.is_empty()
                })
                .unwrap_or(end),
        );
        forks += usize::from(parts.iter().filter(|&&it| it > 0).count() > 1);
        let fault = if square == walk.target && result != sum.saturating_add(1) {
            if result == 0 {
                uncounted(walk, turn, outline)
            } else {
                Fault::new("does not count an arrival as 1").on_line(line)
            }
        } else if square == walk.target || result == sum || parts.is_empty() && !is_past {
            continue;
        } else if parts.is_empty() {
            let test = walk.events(turn).rfind(|(_, it)| {
                it.action() == Action::Test && outline.code(it.line()).contains("==")
            });
            Fault::new("counts a branch that has gone past the target").on_line(
                test.filter(|(_, it)| it.is_true()).map_or(line, |(it, _)| walk.line_of_test(it)),
            )
        } else if let Some(&line) = outline
            .dropped_results
            .iter()
            .find(|line| turn.next.iter().any(|&it| run.line_of(it) == **line))
        {
            Fault::new("throws away the result of its call").on_line(line)
        } else {
            Fault::new("does not give the sum of the paths from the next squares").on_line(line)
        };
        findings.wrong(&ARRIVALS, fault.at(run, end, square));
        break;
    }
    if forks > 0 {
        findings.right(&ARRIVALS);
    }
    walk.result(&turns[0])
}

/// A turn at the target, in which nothing is counted.
fn uncounted(walk: &Walk, turn: &Turn, outline: &Outline) -> Fault {
    let run = walk.run;
    let made = walk.events(turn).find(|(index, it)| {
        it.action() == Action::Let
            && it.number() == Some(1)
            && run.events()[..*index].iter().any(|earlier| {
                earlier.action() == Action::Let
                    && earlier.site.name == it.site.name
                    && earlier.line() != it.line()
            })
    });
    let last_event = turn.events.last().copied().unwrap_or(turn.start);
    let tests = Vec::from_iter(
        walk.events(turn)
            .filter(|(_, it)| it.action() == Action::Test && !outline.starts_loop(it.line())),
    );
    let for_the_target =
        tests.iter().find(|(test, _)| outline.code(walk.line_of_test(*test)).contains("=="));
    let (does, line) = match (made, for_the_target) {
        (Some((_, made)), _) => (
            format!("makes a new `{}`, so the first one never grows", made.site.name),
            Some(made.line()),
        ),
        (None, Some((test, it))) if !it.is_true() => (
            "does not know the target when the search comes to it".to_owned(),
            Some(walk.line_of_test(*test)),
        ),
        (None, Some((_, it))) => (
            "counts nothing when the search comes to the target".to_owned(),
            Some(if walk.search.is_recursive { run.line_of(last_event) } else { it.line() }),
        ),
        (None, None) => (
            "ends the branch at the target, before it is counted".to_owned(),
            tests.last().filter(|(_, it)| it.is_true()).map(|(it, _)| walk.line_of_test(*it)),
        ),
    };
    Fault::new(does).on_line(line).after(run, last_event, walk.target)
}
