//! Names a punch mistake. The most specific evidence is tried first.

use runner::Failure;

use super::cases::{LONG_WALK, NEEDS_REACH};
use super::mistakes::*;
use super::oracle::{Offset, Rules, STEPS, true_reach};
use crate::case::{fails_only, swaps_rows_and_columns};
use crate::{Mistake, Trial};

pub fn diagnose(trials: &[Trial]) -> Option<Mistake> {
    let small: Vec<Trial> =
        trials.iter().filter(|trial| trial.case.input.area() < 200).cloned().collect();
    if small.iter().all(|trial| trial.passed) {
        return fails_only(trials, |trial| {
            trial.case.purpose == LONG_WALK && trial.failure() == Some(&Failure::Steps)
        })
        .then_some(SWEEPS);
    }
    swaps_rows_and_columns(&small)
        .or_else(|| {
            fails_only(&small, |trial| {
                trial.panicked_with("out of bounds")
                    || trial.panicked_with("subtract with overflow")
            })
            .then_some(OFF_THE_EDGE)
        })
        .or_else(|| other_rules(&small))
        .or_else(|| direction_of_errors(&small))
}

/// Answers that all agree with some other problem's.
fn other_rules(trials: &[Trial]) -> Option<Mistake> {
    let walking = |steps: &[Offset], rules: Rules| Rules { steps: steps.to_vec(), ..rules };
    let mut variants = vec![
        (FULL_BLOCK, Rules::reaching(|_| true)),
        (ONE_WALL, Rules::reaching(|offset| STEPS.contains(&offset))),
        (
            DIAGONAL,
            walking(
                &Rules::reaching(|(down, right)| down.abs() < 2 && right.abs() < 2).punches,
                Rules::default(),
            ),
        ),
    ];
    // Without these steps, a punch may or may not still face that way.
    for missing in [&STEPS[2..], &STEPS[2..3], &STEPS[3..]] {
        let steps: Vec<Offset> = STEPS.into_iter().filter(|step| !missing.contains(step)).collect();
        let faces = |(down, right): Offset| {
            steps.iter().any(|step| step.0.abs_diff(down) <= 1 && step.1.abs_diff(right) <= 1)
        };
        variants.push((MISSING_DIRECTION, walking(&steps, Rules::default())));
        variants.push((
            MISSING_DIRECTION,
            walking(&steps, Rules::reaching(|offset| true_reach(offset) && faces(offset))),
        ));
    }
    let agrees = |rules: &Rules| {
        trials
            .iter()
            .all(|trial| trial.answer() == Some(&[rules.fewest_punches(&trial.case.input)]))
    };
    variants.into_iter().find(|(_, rules)| agrees(rules)).map(|(mistake, _)| mistake)
}

/// What follows from whether the answers are too high or too low, and on which towns.
fn direction_of_errors(trials: &[Trial]) -> Option<Mistake> {
    let answer = |trial: &Trial| {
        trial.answer().and_then(|answer| answer.first()).map(|&punches| punches.cast_unsigned())
    };
    let best = |trial: &Trial| trial.case.expected[0].cast_unsigned();
    if trials.iter().all(|trial| answer(trial) == Some(best(trial) + 1)) {
        return Some(OFF_BY_ONE);
    }
    let varies = trials.iter().any(|trial| trial.passed && best(trial) > 0)
        && trials.iter().any(|trial| trial.passed && best(trial) == 0);
    if varies
        && fails_only(trials, |trial| {
            answer(trial).is_some_and(|punches| (1..best(trial)).contains(&punches))
        })
    {
        return Some(TOO_LONG);
    }
    if !fails_only(trials, |trial| answer(trial) > Some(best(trial))) {
        return None;
    }

    let forwards = Rules { steps: STEPS[..2].to_vec(), ..Rules::default() };
    let free_walks_charged: Vec<&Trial> =
        trials.iter().filter(|trial| !trial.passed && best(trial) == 0).collect();
    let reach_passes: Vec<bool> = trials
        .iter()
        .filter(|trial| trial.case.purpose == NEEDS_REACH)
        .map(|trial| trial.passed)
        .collect();
    let is_finite = trials.iter().all(|trial| answer(trial) < Some(trial.case.input.area() as u64));
    if free_walks_charged.iter().any(|trial| forwards.fewest_punches(&trial.case.input) == 0) {
        (is_finite && trials.iter().any(|trial| trial.passed && best(trial) > 1))
            .then_some(SETTLED_EARLY)
    } else if !free_walks_charged.is_empty() {
        // Every forward walk is found, and no winding one.
        let winding = trials
            .iter()
            .filter(|trial| best(trial) == 0 && forwards.fewest_punches(&trial.case.input) > 0);
        (winding.count() == free_walks_charged.len()).then_some(MISSING_DIRECTION)
    } else if !reach_passes.contains(&false) {
        None
    } else if is_lopsided(&reach_passes) {
        Some(LOPSIDED)
    } else {
        trials.iter().any(|trial| trial.passed && best(trial) > 0).then_some(TOO_SHORT)
    }
}

/// The towns come in pairs, one the other's transpose; the first two pairs punch forwards.
fn is_lopsided(reach_passes: &[bool]) -> bool {
    reach_passes.chunks(2).any(|pair| pair.first() != pair.last())
        || reach_passes.iter().take(4).all(|&passed| passed)
}
