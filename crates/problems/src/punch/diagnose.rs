//! Names a punch solution's mistakes. The most specific evidence is tried first.

use super::cases::needing_reach;
use super::mistakes::*;
use super::oracle::{Rules, STEPS};
use super::technique;
use crate::mistake::{only, ordinary, swapped_axes};
use crate::{Judged, Sign, Trial};

/// Fewer answers than this could agree with a wrong method by chance.
const LEAST_ANSWERS: usize = 60;

pub fn mistakes<'a>(judged: &[Judged<'a>]) -> Vec<Sign<'a>> {
    let ordinary = ordinary(judged);
    if let Some(sign) = never_punches(&ordinary) {
        return vec![sign];
    }
    if let Some(sign) = swapped_axes(&ordinary) {
        return vec![sign];
    }
    let below_zero =
        Sign::among(BELOW_ZERO, &ordinary, |it| it.panicked_with("subtract with overflow"));
    let off_the_edge =
        || Sign::among(OFF_THE_EDGE, &ordinary, |it| it.panicked_with("out of bounds"));
    let mut signs = Vec::from_iter(below_zero.or_else(off_the_edge));
    let answered = only(&ordinary, |judged| judged.trial.answer().is_some());
    if answered.len() >= LEAST_ANSWERS && answered.iter().any(|judged| !judged.trial.passed) {
        signs.extend(other_rules(&answered).unwrap_or_else(|| direction_of_errors(&answered)));
    }
    // Only the largest town needs more punches than a byte can count.
    let charged = only(judged, |judged| judged.is_charged && judged.trial.case.kind().is_large());
    let outgrows_a_byte = |trial: &Trial| {
        best(trial) > u8::MAX.into()
            && (answer(trial).is_some_and(|punches| punches < best(trial))
                || trial.panicked_with("overflow"))
    };
    signs.extend(
        Sign::among(SMALL_COUNTS, &charged, outgrows_a_byte)
            .map(Sign::unshrunk)
            .filter(|_| charged.len() == 1),
    );
    signs
}

fn answer(trial: &Trial) -> Option<u64> {
    trial.answer().map(|answer| answer[0].cast_unsigned())
}

fn best(trial: &Trial) -> u64 {
    trial.case.expected[0].cast_unsigned()
}

/// Where a punch is needed, it always panics, or always gives one answer that cannot be a count.
fn never_punches<'a>(ordinary: &[Judged<'a>]) -> Option<Sign<'a>> {
    let finds_no_way = |trial: &Trial| {
        answer(trial).is_none_or(|punches| punches > trial.case.input.area() as u64)
    };
    let fits = ordinary.iter().all(|judged| {
        if best(judged.trial) == 0 {
            judged.trial.passed
        } else {
            finds_no_way(judged.trial)
                && !judged.trial.panicked_with("out of bounds")
                && !judged.trial.panicked_with("overflow")
                && !judged.trial.outcome.ended_process()
        }
    });
    Sign::any(NEVER_PUNCHES, ordinary).filter(|_| fits)
}

/// Answers that all agree with some other rules'.
fn other_rules<'a>(answered: &[Judged<'a>]) -> Option<Vec<Sign<'a>>> {
    let follows = |rules: &Rules, trial: &Trial| {
        trial.answer() == Some(&[rules.fewest_punches(&trial.case.input)])
    };
    let wrong = only(answered, |judged| !judged.trial.passed);
    // The wrong answers come first, as they rule out the most.
    let variant = wrong_rules().into_iter().find(|variant| {
        wrong.iter().chain(answered).all(|judged| follows(&variant.rules, judged.trial))
    })?;
    let signs = variant.mistakes.into_iter().filter_map(|(mistake, alone)| {
        Sign::among(mistake, &wrong, move |trial| follows(&alone, trial))
    });
    Some(signs.collect())
}

/// What follows from whether the answers are too high or too low, and on which towns.
fn direction_of_errors<'a>(answered: &[Judged<'a>]) -> Vec<Sign<'a>> {
    if answered.iter().all(|judged| answer(judged.trial) == Some(best(judged.trial) + 1)) {
        return Vec::from_iter(Sign::any(OFF_BY_ONE, answered));
    }
    // What follows would be untrue of a guess.
    let trials: Vec<Trial> = answered.iter().map(|judged| judged.trial.clone()).collect();
    if !technique::shows_method(&trials) {
        return Vec::new();
    }

    let forwards = || Rules::default().walking(&STEPS[..2]);
    let is_free = |trial: &Trial| best(trial) == 0;
    let is_free_forwards = move |trial: &Trial| forwards().fewest_punches(&trial.case.input) == 0;
    let settled_early = Sign::among(SETTLED_EARLY, answered, is_free_forwards);
    let winding = only(answered, |judged| is_free(judged.trial) && !is_free_forwards(judged.trial));
    let walking = settled_early.or_else(|| {
        Sign::among(MISSING_DIRECTION, &winding, is_free)
            .filter(|sign| sign.trials.len() == winding.len())
    });

    let too_low =
        |trial: &Trial| answer(trial).is_some_and(|punches| (1..best(trial)).contains(&punches));
    let is_ever_free_by_mistake =
        answered.iter().any(|judged| !judged.trial.passed && answer(judged.trial) == Some(0));
    let too_long = Sign::among(TOO_LONG, answered, too_low).filter(|_| !is_ever_free_by_mistake);
    // A bad walk spoils the towns that need the furthest reach too, as they have walks in them.
    let too_short = if walking.is_none() { short_reach(answered) } else { None };
    [walking, too_short, too_long].into_iter().flatten().collect()
}

fn short_reach<'a>(answered: &[Judged<'a>]) -> Option<Sign<'a>> {
    let too_high = |trial: &Trial| answer(trial) > Some(best(trial)) && best(trial) > 0;
    let mut found = Vec::new();
    for town in needing_reach() {
        found
            .push(!too_high(answered.iter().find(|judged| judged.trial.case.input == town)?.trial));
    }
    // A town and its transpose differ only in direction, and the first two pairs punch forwards.
    let is_lopsided =
        found.chunks(2).any(|pair| pair[0] != pair[1]) || !found[..4].contains(&false);
    Sign::among(if is_lopsided { LOPSIDED } else { TOO_SHORT }, answered, too_high)
        .filter(|_| found.contains(&false))
}
