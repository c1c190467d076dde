//! Names a cylinder's mistakes. Each is looked for where the others are silent: crashes apart
//! from answers, costs apart from routes, and unusual grids only beside their ordinary twins.

use runner::Failure;

use super::cases::{ONE_DIGIT_ROWS, is_thin, plateau_cost};
use super::mistakes::*;
use super::oracle::{self, ANY_STEP, MayStep, least_cost};
use super::technique::explodes;
use super::{Flaw, route_cost, split, technique};
use crate::mistake::{only, swapped_axes};
use crate::{Grid, Judged, Kind, Mistake, Sign, Standing, Trial};

/// Fewer answers than this could agree with a wrong method by chance.
const LEAST_ANSWERS: usize = 60;

/// What would put a solution's routes right.
type Mend = fn(&[i64]) -> Vec<i64>;

pub fn mistakes<'a>(judged: &[Judged<'a>]) -> Vec<Sign<'a>> {
    // A grid of one row or one column is evidence like any other, unless it fails by itself.
    let fails_for_being_thin = |it: &Judged| it.is_charged && is_small_and_thin(it.trial);
    let ordinary = only(judged, |it| {
        it.trial.case.kind().is_ordinary() || is_small_and_thin(it.trial) && !it.is_charged
    });
    if let Some(sign) = swapped_axes(&ordinary) {
        return vec![sign]; // It spoils the square grids' answers too.
    }
    let mut signs = Vec::from_iter(crash(&ordinary));
    signs.extend(costs(&ordinary));
    let trials: Vec<Trial> = ordinary.iter().map(|judged| judged.trial.clone()).collect();
    if !technique::shows_method(&trials) {
        return signs; // What follows would be beside the point for a guess.
    }
    signs.extend(Sign::any(NO_MEMO, &only(judged, |judged| explodes(judged.trial))));
    let (route_signs, mend) = routes(&ordinary);
    signs.extend(route_signs);

    let has_slip = ordinary.iter().any(|judged| judged.standing == Standing::Wrong);
    let is_unsound = |trial: &Trial| has_wrong_cost(trial) && !could_be_a_route(trial);
    let may_miscount = ordinary.iter().any(|judged| is_unsound(judged.trial));
    for sign in weights(judged, may_miscount) {
        // A smaller input with a wrong cost could show the slip instead.
        signs.push(if has_slip && sign.trials[0].answer().is_some() {
            sign.unshrunk()
        } else {
            sign
        });
    }
    let thin = only(judged, fails_for_being_thin);
    signs.extend(Sign::among(THIN_GRID, &thin, |trial| is_thin(&trial.case.input)));
    signs.extend(tall(judged, mend));
    signs.extend(sentinel(judged));
    signs
}

fn is_small_and_thin(trial: &Trial) -> bool {
    *trial.case.kind() == Kind::Awkward && is_thin(&trial.case.input)
}

fn cost_of(trial: &Trial) -> Option<i64> {
    trial.answer().map(|answer| split(answer).0)
}

fn has_wrong_cost(trial: &Trial) -> bool {
    cost_of(trial).is_some_and(|cost| cost != trial.case.expected[0])
}

/// Whether the cost is that of the solution's own route, read either way. Without a route, it is
/// enough that some route costs as little.
fn could_be_a_route(trial: &Trial) -> bool {
    let Some((cost, rows)) = trial.answer().map(split) else { return false };
    let backwards: Vec<i64> = rows.iter().rev().copied().collect();
    let sums = [rows, &backwards].map(|rows| route_cost(&trial.case.input, rows));
    sums.contains(&Ok(cost)) || sums[0].is_err() && cost >= trial.case.expected[0]
}

/// The route, if its cost is right.
fn rows_at_best<'a>(trial: &'a Trial) -> Option<&'a [i64]> {
    trial
        .answer()
        .map(split)
        .filter(|&(cost, _)| cost == trial.case.expected[0])
        .map(|(_, rows)| rows)
}

fn is_mended_by(trial: &Trial, mend: Mend) -> bool {
    rows_at_best(trial).is_some_and(|rows| {
        route_cost(&trial.case.input, &mend(rows)) == Ok(trial.case.expected[0])
    })
}

fn crash<'a>(ordinary: &[Judged<'a>]) -> Option<Sign<'a>> {
    let crashes = only(ordinary, |judged| judged.standing == Standing::Crashed);
    let goes_below_zero = |trial: &Trial| {
        trial.panicked_with("subtract with overflow")
            || trial.panicked_with(&usize::MAX.to_string())
    };
    let passes_last_row = |trial: &Trial| {
        let rows = trial.case.input.rows();
        trial.panicked_with(&format!("len is {rows} but the index is {rows}"))
            || trial.panicked_with(&format!("row {rows}, column"))
    };
    let overflows = |trial: &Trial| trial.panicked_with("add with overflow");
    let all = |fits: &dyn Fn(&Trial) -> bool| crashes.iter().all(|crash| fits(crash.trial));

    if let Some(sign) =
        Sign::among(UNFINISHED, &crashes, |trial| trial.panicked_with("not yet implemented"))
    {
        Some(sign)
    } else if !all(&|trial| trial.case.input.cols() > 1) {
        // One column needs no neighbours. A dive that deepens with the width has left by column 0.
        let depth_at = |cols| {
            crashes
                .iter()
                .find(|crash| crash.trial.case.input.cols() == cols)
                .map(|crash| crash.trial.outcome.usage.peak_stack)
        };
        let dives = depth_at(1) < depth_at(3) && depth_at(3) < depth_at(6);
        Sign::any(NO_BASE_CASE, &crashes).filter(|_| dives && crashes.len() == ordinary.len())
    } else if all(&goes_below_zero) && crashes.len() * 2 > ordinary.len() {
        Sign::among(ROW_ABOVE_ZERO, &crashes, goes_below_zero)
    } else if all(&passes_last_row) {
        Sign::among(ROW_BELOW_LAST, &crashes, passes_last_row)
    } else {
        // Adding to a wrapped row number overflows too, but then on every shape of grid.
        Sign::any(INFINITY_OVERFLOWS, &crashes)
            .filter(|_| all(&|trial| overflows(trial) && trial.case.input.rows() > 1))
    }
}

/// Wrong costs on ordinary grids.
fn costs<'a>(ordinary: &[Judged<'a>]) -> Vec<Sign<'a>> {
    let answered = only(ordinary, |judged| judged.trial.answer().is_some());
    let wrong = only(&answered, |judged| has_wrong_cost(judged.trial));
    if wrong.is_empty() || answered.len() < LEAST_ANSWERS {
        return Vec::new();
    }
    let all = |fits: &dyn Fn(&Grid, i64) -> bool| {
        answered.iter().all(|judged| {
            cost_of(judged.trial).is_some_and(|cost| fits(&judged.trial.case.input, cost))
        })
    };
    let shown_as = |mistake: Mistake, variant: Box<dyn Fn(&Grid) -> i64>| {
        Sign::among(mistake, &wrong, move |trial| {
            has_wrong_cost(trial) && cost_of(trial) == Some(variant(&trial.case.input))
        })
    };

    for (mistake, variant) in SLIPS.into_iter().chain(GUESSES) {
        if all(&|grid, cost| cost == variant(grid)) {
            return Vec::from_iter(shown_as(mistake, Box::new(variant)));
        }
    }
    // A table under some moves, filled from either side, and left by any of its rows.
    for (mistake, may_step) in MOVES {
        for side in [Grid::clone, Grid::mirrored] {
            if all(&|grid, cost| exits(&side(grid), may_step).contains(&cost)) {
                let best_exit = move |grid: &Grid| least_cost(&side(grid), may_step);
                let moves = mistake.and_then(|mistake| shown_as(mistake, Box::new(best_exit)));
                let exit = Sign::among(WRONG_EXIT, &wrong, move |trial| {
                    cost_of(trial) > Some(best_exit(&trial.case.input))
                });
                return moves.into_iter().chain(exit).collect();
            }
        }
    }
    for may_step in [ANY_STEP, oracle::NO_WRAP] {
        if all(&|grid, cost| greedy_costs(grid, may_step).contains(&cost))
            || all(&|grid, cost| greedy_costs(&grid.mirrored(), may_step).contains(&cost))
        {
            return Vec::from_iter(Sign::among(GREEDY, &wrong, has_wrong_cost));
        }
    }
    let signs = by_where_costs_fail(&answered, &wrong);
    let is_constant = answered.iter().all(|it| cost_of(it.trial) == cost_of(wrong[0].trial));
    if signs.is_empty() && !is_constant {
        return Vec::from_iter(Sign::among(WRONG_COST, &wrong, has_wrong_cost));
    }
    signs
}

/// The least cost of ending in each row.
fn exits(grid: &Grid, may_step: MayStep) -> Vec<i64> {
    let costs = oracle::costs(grid, 0..grid.rows(), may_step);
    (0..grid.rows()).map(|row| costs[(row, grid.cols() - 1)]).collect()
}

/// For costs that agree with no known variant.
fn by_where_costs_fail<'a>(answered: &[Judged<'a>], wrong: &[Judged<'a>]) -> Vec<Sign<'a>> {
    let size = |trial: &Trial| (trial.case.input.rows(), trial.case.input.cols());
    let too_high = |trial: &Trial| cost_of(trial) > Some(trial.case.expected[0]);
    let too_low =
        |trial: &Trial| has_wrong_cost(trial) && cost_of(trial) < Some(trial.case.expected[0]);
    let has_best_route = |trial: &Trial| {
        trial.answer().is_some_and(|answer| {
            route_cost(&trial.case.input, split(answer).1) == Ok(trial.case.expected[0])
        })
    };
    if wrong.iter().all(|judged| has_best_route(judged.trial)) {
        return Vec::from_iter(Sign::among(COST_MISADDED, wrong, has_best_route));
    }
    let is_one_column_right = wrong.iter().all(|judged| size(judged.trial).1 > 1);
    // A wrapping subtraction is right by accident when the rows are a power of two.
    let fails_on = |rows| wrong.iter().any(|judged| size(judged.trial).0 == rows);
    if is_one_column_right
        && [5, 6, 7].into_iter().all(fails_on)
        && ![1, 2, 4, 8].into_iter().any(fails_on)
    {
        return Vec::from_iter(Sign::among(ROW_ABOVE_ZERO, wrong, has_wrong_cost));
    }
    if wrong.iter().any(|judged| too_low(judged.trial)) {
        return Vec::from_iter(Sign::among(COST_TOO_LOW, wrong, too_low));
    }

    // With one column, all that there is to do is to pick a row.
    let picks_badly = move |trial: &Trial| {
        size(trial).1 == 1
            && too_high(trial)
            && cost_of(trial).is_some_and(|cost| trial.case.input.cells().contains(&cost))
    };
    if let Some(sign) = Sign::among(WRONG_EXIT, wrong, picks_badly).filter(|_| {
        answered.iter().any(|judged| {
            judged.trial.case.kind() == &Kind::Telling && !has_wrong_cost(judged.trial)
        })
    }) {
        return vec![sign];
    }
    // On three rows by two columns, the cost shows which of three cells was taken. A broken
    // minimum is right for most orders of the three, and a wrong method is not.
    let [choices, bad_choices] =
        [answered, wrong].map(|some| only(some, |judged| size(judged.trial) == (3, 2)).len());
    let is_broken = is_one_column_right && bad_choices > 0 && bad_choices * 3 <= choices;
    Vec::from_iter(Sign::among(BROKEN_MINIMUM, wrong, too_high).filter(|_| is_broken))
}

/// Right costs with wrong routes, and what mends those routes if anything does.
fn routes<'a>(ordinary: &[Judged<'a>]) -> (Vec<Sign<'a>>, Option<Mend>) {
    let wrong =
        only(ordinary, |judged| judged.is_charged && judged.standing == Standing::HalfRight);
    if wrong.is_empty() {
        return (Vec::new(), Some(<[i64]>::to_vec));
    }
    let mends: [(&[Mistake], Mend); 3] = [
        (&[ROWS_REVERSED], |rows| rows.iter().rev().copied().collect()),
        (&[ROWS_FROM_ONE], |rows| rows.iter().map(|row| row.wrapping_sub(1)).collect()),
        (&[ROWS_FROM_ONE, ROWS_REVERSED], |rows| {
            rows.iter().rev().map(|row| row.wrapping_sub(1)).collect()
        }),
    ];
    for (mistakes, mend) in mends {
        if ordinary
            .iter()
            .all(|judged| rows_at_best(judged.trial).is_none() || is_mended_by(judged.trial, mend))
        {
            let shows = move |mistake, trial: &Trial| {
                // Backwards, a route that is the same both ways shows nothing.
                let is_lopsided =
                    rows_at_best(trial).is_some_and(|rows| rows.first() != rows.last());
                is_mended_by(trial, mend) && (mistake != ROWS_REVERSED || is_lopsided)
            };
            let signs = mistakes.iter().filter_map(|&mistake| {
                Sign::among(mistake, &wrong, move |trial| shows(mistake, trial))
            });
            return (signs.collect(), Some(mend));
        }
    }
    let is_missing = |trial: &Trial| rows_at_best(trial).is_some_and(<[i64]>::is_empty);
    let has_wrong_length = |trial: &Trial| {
        rows_at_best(trial)
            .is_some_and(|rows| route_cost(&trial.case.input, rows) == Err(Flaw::Length))
    };
    let sign = if wrong.iter().all(|judged| is_missing(judged.trial)) {
        Sign::among(ROUTE_MISSING, &wrong, is_missing)
    } else if wrong.iter().all(|judged| has_wrong_length(judged.trial)) {
        Sign::among(ROUTE_LENGTH, &wrong, has_wrong_length)
    } else {
        Sign::among(ROUTE_MISMATCH, &wrong, |trial| rows_at_best(trial).is_some())
    };
    (Vec::from_iter(sign), None)
}

/// Mistakes that only some weights bring out.
fn weights<'a>(judged: &[Judged<'a>], may_miscount: bool) -> Vec<Sign<'a>> {
    let least = |trial: &Trial| *trial.case.input.cells().iter().min().expect("a grid has a cell");
    let most = |trial: &Trial| *trial.case.input.cells().iter().max().expect("a grid has a cell");
    let passes_32_bits = move |trial: &Trial| {
        most(trial).max(-least(trial)) * trial.case.input.cols() as i64 > i32::MAX.into()
    };
    let is_twin = |judged: &Judged| matches!(judged.trial.case.kind(), Kind::Twin(_));

    // A slip that adds the wrong number of weights is moved by any weights that are not merely
    // scaled, so beside one that may, a wrong answer on those shows nothing new.
    let is_scaled = |trial: &Trial| least(trial) > 0 && !passes_32_bits(trial);
    let failed = only(judged, |judged| {
        let has_unusual_weights = is_twin(judged) || *judged.trial.case.kind() == Kind::Extreme;
        let may_be_the_slip =
            may_miscount && judged.trial.answer().is_some() && !is_scaled(judged.trial);
        has_unusual_weights
            && judged.is_charged
            && judged.standing != Standing::Stopped
            && !may_be_the_slip
    });

    // No "infinity" is too small for costs that are hugely negative.
    let is_narrow = failed.iter().filter(|judged| is_twin(judged)).any(|judged| {
        passes_32_bits(judged.trial)
            && (most(judged.trial) < 0 || judged.trial.panicked_with("overflow"))
    });
    let too_dear = move |trial: &Trial| {
        least(trial) > 0 && trial.case.expected[0] >= 99 && !(is_narrow && passes_32_bits(trial))
    };
    // On the last large grid every route costs the same, so a small "infinity" may pass it.
    let dearest_fails = judged
        .iter()
        .any(|judged| !judged.trial.passed && judged.trial.case.expected[0] > i32::MAX.into());
    let not_positive = move |trial: &Trial| least(trial) <= 0 && !passes_32_bits(trial);
    let dear = only(&failed, |judged| {
        is_twin(judged)
            || judged.standing == Standing::Wrong
            || passes_32_bits(judged.trial) && judged.trial.panicked_with("None")
    });
    let signs = [
        Sign::among(NEGATIVE_WEIGHTS, &only(&failed, is_twin), not_positive),
        Sign::among(NARROW_SUMS, &only(&failed, is_twin), passes_32_bits).filter(|_| is_narrow),
        Sign::among(SMALL_INFINITY, &dear, too_dear).filter(|_| dearest_fails),
    ];
    signs.into_iter().flatten().collect()
}

fn tall<'a>(judged: &[Judged<'a>], mend: Option<Mend>) -> Option<Sign<'a>> {
    let tall = only(judged, |judged| *judged.trial.case.kind() == Kind::Awkward);
    let is_tall = |trial: &Trial| trial.case.input.rows() > ONE_DIGIT_ROWS;
    let digits = mend.and_then(|mend| {
        let has_two_digits = |trial: &Trial| {
            trial.case.expected[1..].iter().any(|&row| row >= ONE_DIGIT_ROWS as i64)
        };
        // With the straight routes, whose row is certain, digits must fail just from row 10 on.
        let mut straight = tall.iter().filter(|judged| {
            judged.trial.case.input.rows() == 16 && rows_at_best(judged.trial).is_some()
        });
        let fits =
            straight.all(|judged| is_mended_by(judged.trial, mend) != has_two_digits(judged.trial));
        Sign::among(DIGIT_STRING, &tall, move |trial| {
            has_two_digits(trial) && rows_at_best(trial).is_some() && !is_mended_by(trial, mend)
        })
        .filter(|_| fits)
    });
    digits.or_else(|| {
        Sign::among(
            TOO_TALL,
            &only(&tall, |judged| judged.is_charged && judged.standing == Standing::Crashed),
            is_tall,
        )
    })
}

/// A memo that works on the plainest test, and not where every cost is one number.
fn sentinel<'a>(judged: &[Judged<'a>]) -> Option<Sign<'a>> {
    if judged.iter().any(|judged| explodes(judged.trial)) {
        return None;
    }
    let stopped = only(judged, |judged| judged.trial.failure() == Some(&Failure::Steps));
    let on = |is_wanted: fn(i64) -> bool| {
        only(&stopped, |judged| plateau_cost(&judged.trial.case.input).is_some_and(is_wanted))
    };
    Sign::any(ZERO_SENTINEL, &on(|cost| cost == 0)).or_else(|| Sign::any(SENTINEL, &on(|_| true)))
}
