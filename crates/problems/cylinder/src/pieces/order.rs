//! The order of the work. A table uses a cell only when it is finished, and a memo solves it once.

use std::collections::{HashMap, HashSet};

use problem::Recursion;
use problem::pieces::{Action, Fault, Findings, Outline, Run, Search, Turn};
use problem::replay::{Cell, cells_of};

use super::costs::Costs;
use super::{FIRST_COLUMN, NEIGHBOURS, ORDER, lines};
use crate::mistakes::{MEMO_REMADE, NO_MEMO, ROW_BY_ROW};

pub fn judge(costs: &Costs, outline: &Outline, recursion: Recursion, findings: &mut Findings) {
    if let Some(search) = recursion_of(costs) {
        match repeats(costs.run, &search, outline) {
            Some(fault) if fault.mistake == Some(NO_MEMO) && fault.is_absent => {
                findings.missing(&ORDER, fault)
            }
            Some(fault) => findings.wrong(&ORDER, fault),
            None if costs.is_finished() && !costs.sums.is_empty() => findings.right(&ORDER),
            None => {}
        }
    } else if let Some(fault) = too_early(costs, outline).or_else(|| left_out(costs, outline)) {
        findings.wrong(&ORDER, fault);
    } else if costs.is_finished() && !costs.sums.is_empty() && recursion != Recursion::Required {
        findings.right(&ORDER);
    }
}

/// The recursion that works out the costs, if one does.
pub fn recursion_of<'a>(costs: &Costs<'a>) -> Option<Search<'a>> {
    let search = Search::of(costs.run).filter(|it| it.is_recursive)?;
    (costs.sums.is_empty() || search.turns[0].start < costs.end).then_some(search)
}

/// A cell that this one needs, and that gets its cost only afterwards.
pub fn late_neighbour(costs: &Costs, cell: Cell) -> Option<Cell> {
    let last = costs.sums.iter().rfind(|sum| sum.cell == cell)?;
    // A call that is never made for a neighbour is a missing move.
    let is_in_a_loop = costs
        .sums
        .iter()
        .all(|sum| costs.event(sum.event).depth.abs_diff(costs.event(last.event).depth) <= 1);
    costs
        .before(cell)
        .into_iter()
        .find(|&from| is_in_a_loop && costs.filled_at(from) > Some(last.event))
}

fn too_early(costs: &Costs, outline: &Outline) -> Option<Fault> {
    let run = costs.run;
    let early = Vec::from_iter(
        costs.sums.iter().filter_map(|sum| Some((sum, late_neighbour(costs, sum.cell)?))),
    );
    let &(sum, from) = early.first()?;
    let filling_line = run.line_of(costs.filled_at(from)?);
    let fault = if early.iter().all(|(_, from)| from.1 == 0) {
        Fault::new(format!("reads a cell that line {filling_line} has not filled yet"))
            .on_line(lines::of_first_read(costs, sum, outline))
    } else {
        let by_rows = costs.sums.windows(2).filter(|pair| pair[0].cell.1 != pair[1].cell.1).count()
            > costs.grid.cols();
        let line = outline.loops_around(run.line_of(sum.event)).first().map(|it| *it.lines.start());
        if by_rows {
            Fault::new(
                "goes through the table row by row, so it reads cells that are not filled yet",
            )
            .named(ROW_BY_ROW)
            .on_line(line)
        } else {
            Fault::new("fills a column before the column that it needs").on_line(line)
        }
    };
    Some(fault.at(run, sum.event, costs.point(sum.cell)).showing(costs.points([from]), Vec::new()))
}

fn left_out(costs: &Costs, outline: &Outline) -> Option<Fault> {
    let sum = costs.sums.last().filter(|_| costs.run.answer().is_some())?;
    let empty = Vec::from_iter(
        cells_of(&costs.grid).filter(|&cell| cell.1 > 0 && costs.value(cell).is_none()),
    );
    let loops = outline.loops_around(costs.run.line_of(sum.event));
    let (rows, last_col) = (costs.grid.rows(), costs.last_col());
    let (cell, words, found) = if let Some(&cell) =
        empty.iter().find(|cell| empty.iter().filter(|it| it.1 == cell.1).count() == rows)
    {
        let words =
            if cell.1 == last_col { "stops one column too early" } else { "leaves out a column" };
        (cell, words, loops.first())
    } else {
        let &cell = empty
            .iter()
            .find(|cell| empty.iter().filter(|it| it.0 == cell.0).count() == last_col)?;
        (cell, "leaves out a row", loops.get(1))
    };
    let fault = Fault::new(format!("{words}, so some cells get no cost"))
        .on_line(found.map(|it| *it.lines.start()));
    Some(fault.after(costs.run, sum.event, costs.point(cell)))
}

/// A recursion that finds every cell in its memo, before it has solved any.
pub fn answers_at_once(run: &Run, outline: &Outline) -> Option<Fault> {
    let call = run.without_a_second_call(outline)?;
    let end = (call..run.events().len()).find(|&it| run.events()[it].action() == Action::Return)?;
    let test = (call..end).rfind(|&it| run.events()[it].action() == Action::Test)?;
    let asks_the_memo = outline.code(run.line_of(test)).contains('[');
    let fault = Fault::new("takes a cell for solved, before anything has solved it");
    asks_the_memo.then(|| fault.on_line(run.line_of(test)).at(run, test, None))
}

/// A call that returns at once, with a cost that is not its own.
pub fn wrong_memo(costs: &Costs, outline: &Outline) -> Option<Fault> {
    let (run, search) = (costs.run, recursion_of(costs)?);
    let mut first_results: HashMap<&[i64], i64> = HashMap::new();
    let mut askers: HashMap<i64, usize> = HashMap::new();
    let mut turns =
        Vec::from_iter(search.turns.iter().filter(|it| it.is_finished && !it.numbers.is_empty()));
    turns.sort_by_key(|turn| turn.events.last());
    for turn in turns {
        let &end = turn.events.last()?;
        let Some(&cost) = run.events()[end].numbers.iter().max_by_key(|it| it.unsigned_abs())
        else {
            continue;
        };
        let is_first_call = !first_results.contains_key(&turn.numbers[..]);
        let first = *first_results.entry(&turn.numbers).or_insert(cost);
        let is_a_sum = costs.sums.iter().any(|sum| sum.total == cost && sum.from.is_some());
        if !turn.next.is_empty() {
            continue;
        }
        // A cell that was never solved can only have got this cost from another cell.
        let strangers = askers.entry(cost).or_default();
        *strangers += usize::from(is_first_call);
        let does = if cost != first {
            "makes the memo give another cost for a cell than its first call gave"
        } else if is_a_sum && *strangers >= 2 && run.number < super::TIES {
            "makes the memo give one cell's cost for other cells too"
        } else {
            continue;
        };
        let store = run.events().iter().position(|it| {
            it.action() == Action::Set && !it.keys.is_empty() && it.numbers.contains(&cost)
        });
        // One number for a row and a column is where two cells get mixed up.
        let key = store.and_then(|it| match run.events()[it].key_numbers[..] {
            [key] => run.origin(it, key, outline),
            _ => None,
        });
        let line = run.line_of(key.or(store).unwrap_or(end));
        return Some(Fault::new(does).on_line(line).at(run, end, None));
    }
    None
}

/// With a wrong memo, the calls themselves still show the first column and the three cells.
pub fn judge_calls(costs: &Costs, findings: &mut Findings) {
    let Some(search) = recursion_of(costs) else { return };
    let mut cells = HashMap::new();
    for turn in &search.turns {
        let look = costs.looks.iter().find(|(_, event)| turn.events.contains(event));
        cells.extend(look.map(|(&cell, _)| (&turn.numbers[..], cell)));
    }
    let (mut right_calls, mut wrong_calls) = (0, 0);
    for turn in &search.turns {
        let Some(&cell) = cells.get(&turn.numbers[..]) else { continue };
        for from in
            turn.next.iter().filter_map(|&call| cells.get(search.numbers_of(costs.run, call)))
        {
            if costs.before(cell).contains(from) && turn.next.len() == 3 {
                right_calls += 1
            } else {
                wrong_calls += 1
            }
        }
    }
    if cells.values().any(|cell| cell.1 == 0) && right_calls >= 3 && wrong_calls == 0 {
        findings.right(&FIRST_COLUMN);
        findings.right(&NEIGHBOURS);
    }
}

/// Why cells are solved again and again, if they are.
pub fn repeats(run: &Run, search: &Search, outline: &Outline) -> Option<Fault> {
    let solving = Vec::from_iter(
        search.turns.iter().filter(|turn| turn.is_finished && !turn.next.is_empty()),
    );
    let mut solved = HashSet::new();
    let again = solving.iter().find(|turn| !solved.insert(&turn.numbers));
    if solving.len() * 2 <= run.input.area() * 3 && (again.is_none() || run.input.area() >= 20) {
        return None;
    }
    let again: &Turn = again.or(solving.last())?;
    let function = outline.function_around(run.line_of(again.next[0]));
    let writes = search.turns.iter().flat_map(|turn| &turn.events).map(|&it| &run.events()[it]);
    let stores = Vec::from_iter(writes.filter(|it| {
        it.action() == Action::Set
            && !it.keys.is_empty()
            && it.numbers.iter().any(|it| it.abs() >= 1_000)
    }));
    let makings = |name: &String| {
        Vec::from_iter(
            run.events().iter().filter(|it| it.action() == Action::Let && it.site.name == *name),
        )
    };

    let fault = if let Some((name, line)) = outline.never_written(&function) {
        Fault::new(format!("reads `{name}`, and nothing writes to it"))
            .named(NO_MEMO)
            .on_line(*line)
    } else if let Some(store) = stores.first() {
        let name = &store.site.name;
        match makings(name)[..] {
            [.., _, made] => {
                Fault::new(format!("makes a new `{name}` each time, so what it held is lost"))
                    .named(MEMO_REMADE)
                    .on_line(made.line())
            }
            _ if outline.never_read(&function).iter().any(|(it, _)| it == name) => {
                Fault::new(format!("writes to `{name}`, and no call looks there first"))
                    .named(NO_MEMO)
                    .on_line(store.line())
            }
            _ => {
                Fault::new(format!("solves a cell again, although its cost was stored in `{name}`"))
                    .named(NO_MEMO)
            }
        }
    } else {
        let fault = Fault::new("solves a cell again each time that it is needed").named(NO_MEMO);
        Fault { is_absent: true, ..fault.on_line(run.line_of(again.next[0])) }
    };
    Some(fault.at(run, again.start, None))
}
