//! The rule that gives each cell its cost: the first column, the three cells, and their smallest.

use std::collections::BTreeSet;

use problem::pieces::{Action, Fault, Findings, Outline, State};
use problem::replay::{Cell, cells_of};

use super::costs::{Costs, Sum};
use super::{FIRST_COLUMN, NEGATIVE, NEIGHBOURS, ORDER, SMALLEST, TIES, lines, order};
use crate::mistakes::{GREEDY, HALF_WRAP, MISSING_MOVE, MOST_EXPENSIVE, NO_WRAP, STRAIGHT};
use crate::oracle::touching;

/// The row that a route comes from.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Move {
    Above,
    Same,
    Below,
    OverTheTop,
    UnderTheBottom,
}

type Moves = BTreeSet<Move>;

const FAR_AWAY: &str = "from a cell that does not touch it";

fn move_of((row, _): Cell, (from, _): Cell) -> Move {
    match from as i64 - row as i64 {
        0 => Move::Same,
        -1 => Move::Above,
        1 => Move::Below,
        2.. => Move::OverTheTop,
        _ => Move::UnderTheBottom,
    }
}

/// What a run does in place of a table, if it has none. A crash hides no greedy walk.
pub fn without_a_table(plain: &[&Costs]) -> Option<Fault> {
    let is_long_walk = |it: &Costs| it.sums.len() >= it.grid.cols() && is_greedy(it);
    let costs = plain
        .iter()
        .find(|it| (it.run.answer().is_some() || is_long_walk(it)) && !it.spreads_weights())?;
    let moves = Vec::from_iter(costs.sums.iter().filter(|sum| sum.cell.1 > 0));
    let line = moves.last().map(|sum| costs.run.line_of(sum.event));
    let stays = |sum: &&Sum| sum.from.is_some_and(|from| from.0 == sum.cell.0);
    let has_a_column = (0..costs.grid.rows()).all(|row| costs.chosen((row, 1)).is_some());
    if !moves.is_empty() && plain.iter().all(|it| it.sums.is_empty() || is_greedy(it)) {
        let fault = Fault::new(
            "goes on to the lightest cell, and does not compare the costs of whole routes",
        );
        Some(fault.named(GREEDY).on_line(lines::of_lightest(costs)))
    } else if !moves.is_empty() && moves.iter().all(stays) {
        Some(Fault::new("only adds up weights along a row").named(STRAIGHT).on_line(line))
    } else if moves.len() <= costs.grid.cols() && !has_a_column {
        Some(Fault::new("gets its answer without a cost for each cell").on_line(line))
    } else {
        None
    }
}

/// Whether every step is to the lightest cell that can be reached, with or without the wrap. A
/// recursive walk adds its weights on the way back, so it seems to go the other way.
fn is_greedy(costs: &Costs) -> bool {
    let rivals = |cell: Cell, beside: Cell| {
        let rows = touching(&costs.grid, beside.0).into_iter();
        rows.filter(move |row| row.abs_diff(beside.0) <= 1).map(move |row| (row, cell.1))
    };
    let is_lightest =
        |cell, beside| rivals(cell, beside).all(|it| costs.grid[it] >= costs.grid[cell]);
    let is_cheapest = |from, to| rivals(from, to).all(|it| costs.value(it) >= costs.value(from));

    let later = Vec::from_iter(costs.sums.iter().filter(|sum| sum.cell.1 > 1));
    let steps = Vec::from_iter(
        later.iter().filter_map(|sum| Some((sum.from.filter(|_| costs.is_legal(sum))?, sum.cell))),
    );
    // In a small table, the cheapest cell is often the lightest too.
    let is_a_table = steps.iter().all(|&(from, to)| is_cheapest(from, to));
    steps.len() == later.len().max(1)
        && (steps.iter().all(|&(from, to)| is_lightest(to, from))
            || !is_a_table && steps.iter().all(|&(from, to)| is_lightest(from, to)))
}

pub fn judge(all: &[Costs], plain: &[&Costs], outline: &Outline, findings: &mut Findings) {
    let mut moves = Moves::new();
    for costs in all.iter().filter(|it| it.run.number != TIES) {
        for sum in costs.sums.iter().filter(|sum| costs.is_legal(sum)) {
            moves.extend(sum.from.map(|from| move_of(sum.cell, from)));
        }
    }
    for costs in plain {
        first_column(costs, outline, findings);
    }
    if plain[0].spreads_weights() {
        return findings.wrong(&SMALLEST, Fault::new("never adds a cell's own weight"));
    }
    let mut has_strays = false;
    for costs in all.iter().filter(|it| it.run.number != TIES) {
        has_strays |= strays(costs, all, outline, findings);
    }
    if has_strays {
        return;
    }

    let mut judged = 0;
    for costs in all.iter().filter(|it| it.run.number != NEGATIVE) {
        for cell in cells_of(&costs.grid).filter(|cell| costs.run.number != TIES || cell.1 == 1) {
            judged += usize::from(judge_cell(costs, cell, &moves, outline, findings));
        }
    }
    // A broken minimum may never pick one of the three.
    if findings.is_faulty(&SMALLEST)
        && findings
            .of(&NEIGHBOURS)
            .fault
            .as_ref()
            .is_some_and(|it| it.mistake == Some(MISSING_MOVE))
    {
        findings.of_mut(&NEIGHBOURS).set(State::Unseen);
    }
    if judged >= plain[0].grid.rows() {
        findings.right(&SMALLEST);
        // One of the two moves over an edge may never be the cheapest.
        if moves.len() >= 4 {
            findings.right(&NEIGHBOURS);
        }
    }
}

fn first_column(costs: &Costs, outline: &Outline, findings: &mut Findings) {
    let run = costs.run;
    let in_column = |col| costs.sums.iter().filter(move |sum| sum.cell.1 == col);
    let cells = (0..costs.grid.rows()).map(|row| (row, 0));
    let unread = Vec::from_iter(cells.filter(|&cell| costs.value(cell).is_none()));
    let first_look =
        costs.looks.iter().filter(|(cell, _)| cell.1 == 0).map(|(_, &event)| event).min();

    if let Some(sum) = in_column(0).find(|sum| sum.earlier != 0) {
        let does = if sum.from == Some(sum.cell) {
            "adds a weight of the first column twice"
        } else {
            "adds another number to a weight of the first column"
        };
        let fault = Fault::new(does).on_line(run.line_of(sum.event));
        findings.wrong(&FIRST_COLUMN, fault.at(run, sum.event, costs.point(sum.cell)));
    } else if let Some(sum) = in_column(1).next()
        && in_column(1).all(|sum| sum.from.is_none_or(|from| from.1 > 0))
        && (first_look.is_none() || in_column(2).any(|sum| costs.is_legal(sum)))
    {
        let base_case = run.events()[..sum.event]
            .iter()
            .find(|it| it.action() == Action::Return && it.number() == Some(sum.earlier));
        let line = base_case
            .map(|it| it.line())
            .or(first_look.map(|it| run.line_of(it)))
            .or(outline.loops_around(run.line_of(sum.event)).first().map(|it| *it.lines.start()));
        let fault =
            Fault::new("leaves the weights of the first column out of the costs").on_line(line);
        findings.wrong(&FIRST_COLUMN, fault.at(run, sum.event, costs.point(sum.cell)));
    } else if let Some(look) = first_look
        && !unread.is_empty()
        && costs.is_finished()
        && (run.recursive_function().is_none() || costs.exits().len() == costs.grid.rows())
    {
        let line = run.line_of(look);
        let line = outline.loops_around(line).last().map_or(line, |it| *it.lines.start());
        let fault = Fault::new("gives a cost to only some cells of the first column").on_line(line);
        findings.wrong(&FIRST_COLUMN, fault.after(run, look, costs.point(unread[0])));
    } else if unread.is_empty() || in_column(1).any(|sum| costs.is_legal(sum)) {
        findings.right(&FIRST_COLUMN);
    }
}

/// Whether a cost is taken from a cell that no route comes from.
fn strays(costs: &Costs, all: &[Costs], outline: &Outline, findings: &mut Findings) -> bool {
    let is_stray = |sum: &&Sum| sum.cell.1 > 0 && sum.from.is_some() && !costs.is_legal(sum);
    let Some(sum) = costs.sums.iter().find(is_stray) else { return false };
    if let Some((name, line)) = lines::of_old_value(costs, sum, outline) {
        let fault = Fault::new(format!(
            "does not start `{name}` again for each cell, so it keeps a cost from another cell"
        ))
        .on_line(line);
        findings.wrong(
            &SMALLEST,
            fault
                .at(costs.run, sum.event, costs.point(sum.cell))
                .showing(costs.points(sum.from), costs.points(costs.before(sum.cell))),
        );
        return true;
    }
    let line = costs.run.line_of(sum.event);
    let mut sides = BTreeSet::new();
    for other in all.iter().filter(|it| it.run.number != TIES) {
        for sum in other.sums.iter().filter(|it| other.run.line_of(it.event) == line) {
            sides.extend(sum.from.map(|from| side(other, sum.cell, from)));
        }
    }
    let fault = Fault::new(format!("takes a cell's cost {}", text::list(&Vec::from_iter(sides))));
    // A cost from far away is one that was left over, and the line that reads it is not to blame.
    let is_near = sum.from.is_some_and(|from| side(costs, sum.cell, from) != FAR_AWAY);
    let fault = fault.on_line(is_near.then(|| lines::of_neighbour(costs, sum, outline))).at(
        costs.run,
        sum.event,
        costs.point(sum.cell),
    );
    findings.wrong(
        &NEIGHBOURS,
        fault.showing(costs.points(sum.from), costs.points(costs.before(sum.cell))),
    );
    true
}

fn side(costs: &Costs, cell: Cell, from: Cell) -> &'static str {
    let ((row, col), (from_row, from_col)) = (costs.point(cell), costs.point(from));
    let down = (from_row - row + 1).rem_euclid(costs.grid.rows() as i64) - 1;
    match (down, from_col - col) {
        (-1, -1) => "from the upper left",
        (0, -1) => "from the left",
        (1, -1) => "from the lower left",
        (-1, 0) => "from above",
        (0, 0) => "from the cell itself",
        (1, 0) => "from below",
        (-1, 1) => "from the upper right",
        (0, 1) => "from the right",
        (1, 1) => "from the lower right",
        _ => FAR_AWAY,
    }
}

/// Gives false if the cell cannot be judged.
fn judge_cell(
    costs: &Costs,
    cell: Cell,
    moves: &Moves,
    outline: &Outline,
    findings: &mut Findings,
) -> bool {
    let Some(sum) = costs.chosen(cell).filter(|_| cell.1 > 0) else { return false };
    let mut options = Vec::new();
    for from in costs.before(cell) {
        let Some(value) = costs.value(from) else { return false };
        options.push((value, from));
    }
    options.sort_unstable();
    let is_after_a_fault = cell.1 == 1 && findings.is_faulty(&FIRST_COLUMN);
    let may_be_unfinished =
        !costs.is_finished() && costs.sums.last().is_some_and(|last| last.cell.1 == cell.1);
    let is_from_a_gap = sum.from.is_none() && findings.is_faulty(&ORDER);
    if is_after_a_fault
        || is_from_a_gap
        || may_be_unfinished
        || order::late_neighbour(costs, cell).is_some()
    {
        return false;
    }
    let (least, best) = options[0];
    if sum.earlier == least {
        return true;
    }

    let at_the_sum = |fault: Fault, should: Vec<Cell>| {
        fault
            .at(costs.run, sum.event, costs.point(cell))
            .showing(costs.points(sum.from), costs.points(should))
    };
    let is_made = |from: Cell| moves.contains(&move_of(cell, from));
    let least_tried = options.iter().find(|(_, from)| is_made(*from)).map(|&(value, _)| value);
    let is_option = options.iter().any(|&(value, _)| value == sum.earlier);
    let untried = options.iter().find(|(_, from)| !is_made(*from));
    let inner_cells_are_sums = costs.sums.iter().all(|it| {
        it.from.is_some() || it.cell.1 == 0 || it.cell.0 % (costs.grid.rows() - 1).max(1) == 0
    });
    if let Some(&(_, from)) = untried
        && (least_tried == Some(sum.earlier) || sum.from.is_none() && inner_cells_are_sums)
    {
        let fault = missing_move(costs, sum, move_of(cell, from), moves, outline);
        findings.wrong(&NEIGHBOURS, at_the_sum(fault, costs.before(cell)));
        return true;
    }
    let mut fault = if sum.from.is_none() {
        Fault::new(format!(
            "adds a weight to {}, which is not the cost of any cell",
            costs.event(sum.event).site.in_words(&sum.earlier.to_string())
        ))
    } else if !is_option {
        Fault::new("adds the weight of a cell before, and not the whole cost of reaching it")
    } else if costs.run.number == TIES {
        Fault::new("does not take the smallest of the three costs, when two of them are equal")
    } else if takes_the_largest(costs) {
        Fault::new("takes the largest of the three costs").named(MOST_EXPENSIVE)
    } else {
        Fault::new("does not always take the smallest of the three costs")
    };
    fault = fault.on_line(if is_option || sum.from.is_none() {
        lines::of_choice(costs, sum, outline)
    } else {
        lines::of_fetch(costs, sum)
    });
    // With the weights before in place of their costs, nothing adds up along a route.
    if sum.from.is_some() && !is_option {
        findings.missing(&SMALLEST, at_the_sum(fault, vec![best]));
    } else {
        findings.wrong(&SMALLEST, at_the_sum(fault, vec![best]));
    }
    true
}

fn takes_the_largest(costs: &Costs) -> bool {
    let mut sums = cells_of(&costs.grid).filter_map(|cell| costs.chosen(cell));
    sums.all(|sum| {
        costs.before(sum.cell).iter().all(|&from| costs.value(from) <= Some(sum.earlier))
    })
}

fn missing_move(costs: &Costs, sum: &Sum, missed: Move, moves: &Moves, outline: &Outline) -> Fault {
    let sides = [
        (Move::Above, "the row above"),
        (Move::Same, "the same row"),
        (Move::Below, "the row below"),
    ];
    if let Some((_, row)) = sides.iter().find(|(side, _)| !moves.contains(side)) {
        let fault = Fault::new(format!("never takes a cell's cost from {row}"));
        return fault.named(MISSING_MOVE).on_line(lines::of_sides(costs, sum, outline));
    }
    let is_top = missed == Move::OverTheTop;
    let fault = if !moves.contains(&Move::OverTheTop) && !moves.contains(&Move::UnderTheBottom) {
        Fault::new("never lets a route cross the top or the bottom edge").named(NO_WRAP)
    } else if is_top {
        Fault::new("never takes the cost of a cell in row 0 from the last row").named(HALF_WRAP)
    } else {
        Fault::new("never takes the cost of a cell in the last row from row 0").named(HALF_WRAP)
    };
    fault.on_line(lines::of_edge(costs, is_top, outline))
}
