//! Where a search starts, where it goes, and where it stops.

use std::collections::HashSet;

use problem::pieces::{Action, Fault, Findings, Outline, Turn};
use problem::replay::Point;

use super::walk::{Walk, is_a_step};
use super::{ARRIVALS, BOUND, MOVES, RESULT, START};
use crate::SIDE;
use crate::mistakes::{DIAGONAL, FIXED_START, ONE_PATH, UNBOUNDED, VISITED};

pub fn judge(walks: &[Walk], outline: &Outline, findings: &mut Findings) {
    let mut has_fork = false;
    for walk in walks {
        judge_start(walk, outline, findings);
        has_fork |= walk.search.turns.iter().any(|turn| forks(walk, turn));
    }
    for walk in walks {
        let mut reached = HashSet::new();
        let mut worked_on = HashSet::new();
        for turn in &walk.search.turns {
            let square = walk.square(turn);
            let is_again = !worked_on.insert(square);
            wrong_move(walk, turn, outline, findings);
            if square.0.max(square.1) > SIDE + 1
                && !turn.next.is_empty()
                && !findings.is_faulty(&MOVES)
            {
                findings.wrong(&BOUND, runaway(walk, turn, outline));
                break;
            }
            let missed = missed_moves(walk, turn);
            if !missed.is_empty() {
                let is_marked = is_again && turn.next.is_empty()
                    || missed.iter().all(|it| reached.contains(it));
                missing_move(walk, turn, missed, (is_marked, has_fork), outline, findings);
            }
            reached.extend(walk.next(turn).into_iter().map(|(_, to)| to));
        }
        if let Some(stop) = walk.run.stop(outline) {
            let piece = if walk.search.is_drained
                && !walk
                    .search
                    .turns
                    .iter()
                    .any(|it| it.next.is_empty() && walk.search.turns.len() == 1)
            {
                &RESULT
            } else if stop.is_todo && walk.search.turns.len() == 1 || walk.run.circle().is_some() {
                &MOVES
            } else {
                &BOUND
            };
            if !stop.is_endless || !findings.is_faulty(&MOVES) && !findings.is_faulty(&BOUND) {
                findings.stopped(piece, stop);
            }
        }
    }
    if has_fork {
        findings.right(&MOVES);
    }
    if walks.iter().any(|walk| walk.search.is_drained && walk.search.turns.len() > 2) {
        findings.right(&BOUND);
    }
}

fn judge_start(walk: &Walk, outline: &Outline, findings: &mut Findings) {
    let (run, first) = (walk.run, &walk.search.turns[0]);
    let square = walk.square(first);
    // The two first moves may be made before the search begins.
    if walk.starts_rightly()
        || is_a_step(walk.start, square)
            && walk
                .search
                .turns
                .iter()
                .any(|it| walk.square(it) != square && is_a_step(walk.start, walk.square(it)))
    {
        return findings.right(&START);
    }
    let put = run.events()[..=first.start]
        .iter()
        .rposition(|it| it.site.name == walk.search.name && !matches!(it.action(), Action::Pop(_)));
    let put = put.unwrap_or(first.start);
    let fault = if square == (1, 1) {
        Fault::new("starts the search at (1 1)").named(FIXED_START)
    } else {
        Fault::new("starts the search at another square than `from`")
    };
    // The number that is wrong may have been worked out on an earlier line.
    let wrong_number = walk.own_numbers(first)[usize::from(square.0 == walk.start.0)];
    let caller = put.checked_sub(1).filter(|_| walk.search.is_recursive);
    let made = caller.and_then(|caller| {
        run.events()[..=caller].iter().rfind(|it| {
            it.action() == Action::Let
                && it.number() == Some(wrong_number)
                && outline.has_word(run.line_of(put), &it.site.name)
        })
    });
    findings.wrong(
        &START,
        fault.on_line(made.map_or(run.line_of(put), |it| it.line())).at(run, put, square),
    );
}

fn forks(walk: &Walk, turn: &Turn) -> bool {
    let (x, y) = walk.square(turn);
    let goes_to = |to: Point| walk.next(turn).iter().any(|&(_, it)| it == to);
    goes_to((x.saturating_add(1), y)) && goes_to((x, y.saturating_add(1)))
}

fn wrong_move(walk: &Walk, turn: &Turn, outline: &Outline, findings: &mut Findings) {
    let (run, from) = (walk.run, walk.square(turn));
    let next = walk.next(turn);
    for (number, &(event, to)) in next.iter().enumerate() {
        let fault = if to == (from.0.saturating_add(1), from.1.saturating_add(1)) {
            Fault::new("moves right and up at once").named(DIAGONAL)
        } else if !is_a_step(from, to) {
            Fault::new("goes on to a square that is not one step right or up from this one")
        } else if next[..number].iter().any(|&(_, earlier)| earlier == to) {
            Fault::new("makes the same move a second time")
        } else {
            continue;
        };
        let is_this_square = |it: &usize| {
            run.events()[*it].numbers.len() == 2
                && *it > turn.start
                && !outline.starts_loop(run.line_of(*it))
        };
        let origin = walk
            .search
            .numbers_of(run, event)
            .first()
            .and_then(|&x| run.origin(event, x, outline))
            .filter(is_this_square);
        let line = run.line_of(
            origin.filter(|&it| run.line_of(it) != run.line_of(turn.start)).unwrap_or(event),
        );
        let fault = Fault { is_stop: run.answer().is_none(), ..fault };
        return findings
            .wrong(&MOVES, fault.on_line(line).at(run, event, from).showing(vec![to], Vec::new()));
    }
}

/// The squares that a path goes on to from this turn's, and that the search does not.
fn missed_moves(walk: &Walk, turn: &Turn) -> Vec<Point> {
    let ((x, y), (a, b)) = (walk.square(turn), walk.target);
    // A memo answers at once, and so may a square from which only one path is left.
    let is_answered = turn.next.is_empty()
        && (walk.result(turn).is_some_and(|it| it > 0)
            || (x == a || y == b) && super::counting::counts_in(walk, turn).is_some());
    if !turn.is_finished || x > a || y > b || is_answered {
        return Vec::new();
    }
    let mut missed = vec![(x + 1, y), (x, y + 1)];
    // The last step may be counted without being made.
    let is_ever_entered = walk.search.turns.iter().any(|it| walk.square(it) == walk.target);
    let must_be_entered = is_ever_entered || walk.run.answer() == Some(&[0]);
    missed.retain(|&to| {
        to.0 <= a
            && to.1 <= b
            && (to != walk.target || must_be_entered)
            && walk.next(turn).iter().all(|&(_, it)| it != to)
    });
    missed
}

fn missing_move(
    walk: &Walk,
    turn: &Turn,
    missed: Vec<Point>,
    (is_marked, has_fork): (bool, bool),
    outline: &Outline,
    findings: &mut Findings,
) {
    let run = walk.run;
    let tests = Vec::from_iter(
        walk.events(turn)
            .filter(|(_, it)| it.action() == Action::Test && !outline.starts_loop(it.line()))
            .map(|(index, _)| index),
    );
    let looks_up = |&&test: &&usize| {
        ["[", "contains", "insert"]
            .iter()
            .any(|it| outline.code(walk.line_of_test(test)).contains(it))
    };
    let last_event = turn.events.last().copied().unwrap_or(turn.start);
    let did = walk.next(turn).into_iter().map(|(_, to)| to).collect();
    let makes_a_move = walk.search.turns.iter().find(|it| !it.next.is_empty());

    let (piece, fault, event) = if is_marked && let Some(&test) = tests.iter().rfind(looks_up) {
        let fault = Fault::new("skips a square that another path needs")
            .named(VISITED)
            .on_line(walk.line_of_test(test));
        (&ARRIVALS, Fault { is_needless_code: true, ..fault }, test)
    } else if findings.is_faulty(&MOVES) && !has_fork || turn.next.len() > 1 {
        (&MOVES, Fault::new("misses a move"), last_event)
    } else if !has_fork && let Some(moving) = makes_a_move {
        let first = run.line_of(moving.next[0]);
        let line = (first..=*outline.function_around(first).end())
            .find(|&line| outline.has_word(line, "else"))
            .unwrap_or(first);
        (
            &MOVES,
            Fault::new("makes only one of the two moves from a square")
                .named(ONE_PATH)
                .on_line(line),
            last_event,
        )
    } else {
        // The test that went the other way than in a turn with both moves.
        let usual = walk.search.turns.iter().find(|it| forks(walk, it));
        let is_unusual = |&&test: &&usize| {
            let test = &run.events()[test];
            usual.is_none_or(|usual| {
                !walk.events(usual).any(|(_, it)| {
                    it.site_key() == test.site_key() && it.is_true() == test.is_true()
                })
            })
        };
        let test = if usual.is_some() { tests.iter().find(is_unusual) } else { tests.last() };
        let fault = Fault::new("ends a branch that can still reach the target")
            .on_line(test.map(|&it| walk.line_of_test(it)));
        (&BOUND, fault, test.copied().unwrap_or(last_event))
    };
    findings.wrong(piece, fault.after(run, event, walk.square(turn)).showing(did, missed));
}

/// The search goes on from a square that is off the board.
fn runaway(walk: &Walk, turn: &Turn, outline: &Outline) -> Fault {
    let run = walk.run;
    let (first_move, move_line) = (turn.next[0], run.line_of(turn.next[0]));
    let compares = |line: u32| {
        outline.code(line).replace("->", "").replace("=>", "").contains(['<', '>'])
            && !outline.starts_loop(line)
    };
    let tests =
        walk.events(turn).filter(|(index, it)| it.action() == Action::Test && *index < first_move);
    let before = tests.map(|(index, _)| walk.line_of_test(index)).rfind(|&line| compares(line));
    let after = (move_line + 1..=*outline.function_around(move_line).end())
        .find(|&line| outline.has_word(line, "if") && compares(line));
    let fault = match (before, after) {
        (Some(line), _) => Fault::new("lets a branch go on past the target for ever").on_line(line),
        (None, Some(line)) => {
            Fault::new("tests the square only after its moves are made, so the search never ends")
                .on_line(line)
        }
        (None, None) => Fault::new("goes on past the target for ever, as no test ends the branch")
            .on_line(move_line),
    };
    let is_past = |it: &&Turn| {
        !it.next.is_empty()
            && (walk.square(it).0 > walk.target.0 || walk.square(it).1 > walk.target.1)
    };
    let first = walk.search.turns.iter().find(is_past).unwrap_or(turn);
    Fault { is_stop: true, ..fault }.named(UNBOUNDED).at(run, first.next[0], walk.square(first))
}
