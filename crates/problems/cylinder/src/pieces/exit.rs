//! The exit: which cost of the finished table is given as the answer.

use std::collections::{HashMap, HashSet};

use problem::pieces::{Action, Fault, Findings, Outline};

use super::costs::Costs;
use super::{EXIT, ORDER, ROUTE, SMALLEST, order};

pub fn judge(finished: &[&Costs], outline: &Outline, findings: &mut Findings) {
    let mut stopped = Vec::new();
    for &costs in finished {
        match costs.run.answer() {
            Some(answer) => judge_answer(costs, answer[0], outline, findings),
            None => stopped.push(costs),
        }
    }
    let Some(first) = stopped.first() else { return };
    let Some(stop) = first.run.stop(outline) else { return };
    // With no answer to go by, a variable may show which exit was picked.
    let is_picked = is_held(&stopped, outline, |costs| costs.exits().into_iter().min()).is_some();
    let dearest = is_held(&stopped, outline, |costs| costs.exits().into_iter().max());
    if is_picked {
        findings.right(&EXIT);
    } else if let Some(event) = dearest {
        findings.wrong(
            &EXIT,
            Fault::new("picks the most expensive exit")
                .on_line(line_that_picks(first, event, outline))
                .at(first.run, event, None),
        );
    }
    let is_walking =
        is_picked || dearest.is_some() || stop.is_endless || super::route::puts(first).len() > 1;
    for costs in stopped {
        if let Some(stop) = costs.run.stop(outline) {
            findings.stopped(if is_walking { &ROUTE } else { &EXIT }, stop);
        }
    }
}

fn judge_answer(costs: &Costs, cost: i64, outline: &Outline, findings: &mut Findings) {
    let (run, exits) = (costs.run, costs.exits());
    let (Some(&(least, best)), Some(end)) = (exits.iter().min(), run.last_return()) else { return };
    let is_whole = exits.len() == costs.grid.rows();
    if cost == least && is_whole {
        return findings.right(&EXIT);
    }
    let taken = exits.iter().find(|&&(value, _)| value == cost).map(|&(_, cell)| cell);
    let source = costs.sums.iter().find(|sum| sum.total == cost);
    // Where the rule is wrong, it is not sure which of a cell's sums was kept.
    let is_unsure = taken.is_none() && source.is_some_and(|sum| sum.cell.1 == costs.last_col());
    if is_unsure && findings.is_faulty(&SMALLEST)
        || !is_whole && findings.is_faulty(&ORDER) && order::recursion_of(costs).is_none()
    {
        return;
    }
    let mut line = line_that_picks(costs, end, outline);
    let does = if !is_whole && let Some(search) = order::recursion_of(costs) {
        let call = run.line_of(search.turns[0].start);
        line = outline.loops_around(call).last().map_or(call, |it| *it.lines.start());
        "does not try every row as the end of a route".to_owned()
    } else if taken.is_some() && exits.iter().all(|&(value, _)| value <= cost) {
        "picks the most expensive exit".to_owned()
    } else if taken.is_some() {
        "picks an exit that is not the cheapest".to_owned()
    } else if source.is_some() || costs.grid.cells().contains(&cost) {
        "takes the answer from the wrong column".to_owned()
    } else {
        "gives a cost that no exit has".to_owned()
    };
    let fault = Fault::new(does).on_line(line).at(run, end, costs.point(taken.unwrap_or(best)));
    findings.wrong(&EXIT, fault.showing(costs.points(taken), costs.points([best])));
}

/// Goes back from an event that has an exit's cost, to where that exit was picked.
fn line_that_picks(costs: &Costs, user: usize, outline: &Outline) -> u32 {
    let run = costs.run;
    let exits = costs.exits();
    let numbers = &costs.event(user).numbers;
    let exit = exits.iter().find(|(value, _)| numbers.contains(value));
    let cost = exit.map(|&(value, _)| value).or(numbers.first().copied());
    let of_cost = cost.and_then(|cost| run.deep_origin(user, cost, outline)).unwrap_or(user);
    let of_row = exit.and_then(|(_, cell)| run.deep_origin(of_cost, cell.0 as i64, outline));
    let event = of_row
        .filter(|&it| {
            costs.event(it).number().is_some()
                && !outline.starts_loop(run.line_of(it))
                && costs.event(of_cost).action() != Action::Set
        })
        .unwrap_or(of_cost);
    let line = run.line_of(event);
    let picks = |&line: &u32| {
        ["min(", "min_by", "max(", "max_by", "sort"]
            .iter()
            .any(|it| outline.code(line).contains(it))
    };
    let statement = outline.statement_around(line);
    if let Some(line) = statement.clone().find(picks) {
        return line;
    }
    let names_the_cost = statement.clone().find(|&line| outline.has_word(line, "cost"));
    exit.and_then(|_| comparison(costs, outline)).or(names_the_cost).unwrap_or(line)
}

/// The line that compares the exits: a test outside the table's code, which is made for each row.
fn comparison(costs: &Costs, outline: &Outline) -> Option<u32> {
    let events = costs.run.events();
    let mut tests = match order::recursion_of(costs) {
        Some(search) => Vec::from_iter(
            events.iter().filter(|it| it.depth < events[search.turns[0].start].depth),
        ),
        None => Vec::from_iter(&events[costs.sums.last()?.event..]),
    };
    tests.retain(|it| {
        it.action() == Action::Test
            && !outline.starts_loop(it.line())
            && outline.code(it.line()).contains(['<', '>'])
    });
    for test in &tests {
        let times = tests.iter().filter(|it| it.site_key() == test.site_key()).count();
        // The first row may be taken with no test.
        if times == costs.grid.rows() || times + 1 == costs.grid.rows() {
            return Some(test.line());
        }
    }
    None
}

/// An event of the first run, at a place in the code that holds this exit's cost or row in every run.
fn is_held(
    runs: &[&Costs],
    outline: &Outline,
    exit: impl Fn(&Costs) -> Option<(i64, (usize, usize))>,
) -> Option<usize> {
    let mut holders: Vec<HashMap<usize, usize>> = Vec::new();
    for costs in runs {
        let (cost, (row, _)) = exit(costs)?;
        // A place that is passed many times counts by its first value after the table, and its last.
        let (mut first, mut last) = (HashMap::new(), HashMap::new());
        let inner = order::recursion_of(costs).map(|it| costs.event(it.turns[0].start).depth);
        for (index, event) in costs.run.events().iter().enumerate() {
            let is_outside = inner.is_none_or(|depth| event.depth < depth);
            if (index > costs.end || inner.is_some() && is_outside)
                && !outline.starts_loop(event.line())
                && event.action() != Action::Look
            {
                last.insert(event.site_key(), index);
                if index > costs.end {
                    first.entry(event.site_key()).or_insert(index);
                }
            }
        }
        let mut found = HashMap::new();
        for (site, index) in first.into_iter().chain(last) {
            let event = costs.event(index);
            let numbers =
                if event.action() == Action::Call { &event.key_numbers } else { &event.numbers };
            if numbers.contains(&cost) && numbers.len() <= 2
                || runs.len() > 1 && numbers.len() <= 2 && numbers.contains(&(row as i64))
            {
                found.insert(site, index);
            }
        }
        holders.push(found);
    }
    let everywhere: HashSet<_> =
        holders[0].keys().filter(|site| holders.iter().all(|it| it.contains_key(site))).collect();
    everywhere.into_iter().map(|site| holders[0][site]).min()
}
