//! Names a punch solution's mistakes. The most specific evidence is tried first.

use crate::Punch;
use crate::cases::needing_reach;
use crate::mistakes::*;
use crate::oracle::{Rules, WALKS};
use problem::{Answers, FailureGroup, RatedTrial, Trial};
use problem::{only, ordinary, swapped_axes};

/// Fewer answers than this could agree with a wrong method by chance.
const LEAST_ANSWERS: usize = 60;

pub fn mistakes<'a>(rated: &[RatedTrial<'a>]) -> Vec<FailureGroup<'a>> {
    let ordinary = ordinary(rated);
    if let Some(failure_group) = never_punches(&ordinary) {
        return vec![failure_group];
    }
    if let Some(failure_group) = swapped_axes(&ordinary) {
        return vec![failure_group];
    }
    let below_zero =
        FailureGroup::among(BELOW_ZERO, &ordinary, |it| it.panicked_with("subtract with overflow"));
    let off_the_edge =
        || FailureGroup::among(OFF_THE_EDGE, &ordinary, |it| it.panicked_with("out of bounds"));
    let mut failure_groups = Vec::from_iter(below_zero.or_else(off_the_edge));
    let answered = only(&ordinary, |rated| rated.trial.answer().is_some());
    if answered.len() >= LEAST_ANSWERS && answered.iter().any(|rated| !rated.trial.passed) {
        failure_groups
            .extend(other_rules(&answered).unwrap_or_else(|| direction_of_errors(&answered)));
    }
    // Only the largest town needs more punches than a byte can count.
    let charged = only(rated, |rated| rated.is_charged && rated.trial.case.kind.is_large());
    let outgrows_a_byte = |trial: &Trial| {
        best(trial) > u8::MAX.into()
            && (answer(trial).is_some_and(|punches| punches < best(trial))
                || trial.panicked_with("overflow"))
    };
    if charged.len() == 1
        && let Some(group) = FailureGroup::among(SMALL_COUNTS, &charged, outgrows_a_byte)
    {
        failure_groups.push(group.without_shrinking());
    }
    failure_groups
}

fn answer(trial: &Trial) -> Option<u64> {
    trial.answer().map(|answer| answer[0].cast_unsigned())
}

fn best(trial: &Trial) -> u64 {
    trial.case.expected[0].cast_unsigned()
}

/// Where a punch is needed, it always panics, or always gives one answer that cannot be a count.
fn never_punches<'a>(ordinary: &[RatedTrial<'a>]) -> Option<FailureGroup<'a>> {
    let finds_no_way = |trial: &Trial| {
        answer(trial).is_none_or(|punches| punches > trial.case.input.area() as u64)
    };
    let fits = ordinary.iter().all(|rated| {
        if best(rated.trial) == 0 {
            rated.trial.passed
        } else {
            finds_no_way(rated.trial)
                && !rated.trial.panicked_with("out of bounds")
                && !rated.trial.panicked_with("overflow")
                && !rated.trial.outcome.ended_batch()
        }
    });
    if fits { FailureGroup::any(NEVER_PUNCHES, ordinary) } else { None }
}

/// Answers that all agree with some other rules'.
fn other_rules<'a>(answered: &[RatedTrial<'a>]) -> Option<Vec<FailureGroup<'a>>> {
    let follows = |rules: &Rules, trial: &Trial| {
        trial.answer() == Some(&[rules.fewest_punches(&trial.case.input)])
    };
    let wrong = only(answered, |rated| !rated.trial.passed);
    // The wrong answers come first, as they rule out the most.
    let wrong_rules = wrong_rules().into_iter().find(|wrong_rules| {
        wrong.iter().chain(answered).all(|rated| follows(&wrong_rules.rules, rated.trial))
    })?;
    let failure_groups = wrong_rules.mistakes.into_iter().filter_map(|(mistake, alone)| {
        FailureGroup::among(mistake, &wrong, move |trial| follows(&alone, trial))
    });
    Some(failure_groups.collect())
}

/// What follows from whether the answers are too high or too low, and on which towns.
fn direction_of_errors<'a>(answered: &[RatedTrial<'a>]) -> Vec<FailureGroup<'a>> {
    if answered.iter().all(|rated| answer(rated.trial) == Some(best(rated.trial) + 1)) {
        return Vec::from_iter(FailureGroup::any(OFF_BY_ONE, answered));
    }
    // What follows would be untrue of a guess.
    let trials: Vec<Trial> = answered.iter().map(|rated| rated.trial.clone()).collect();
    if !Punch.shows_method(&trials) {
        return Vec::new();
    }

    let forwards = || Rules::default().walking(&WALKS[..2]);
    let is_free = |trial: &Trial| best(trial) == 0;
    let is_free_forwards = move |trial: &Trial| forwards().fewest_punches(&trial.case.input) == 0;
    let settled_early = FailureGroup::among(SETTLED_EARLY, answered, is_free_forwards);
    let winding = only(answered, |rated| is_free(rated.trial) && !is_free_forwards(rated.trial));
    let walking = settled_early.or_else(|| {
        FailureGroup::among(MISSING_DIRECTION, &winding, is_free)
            .filter(|failure_group| failure_group.trials.len() == winding.len())
    });

    let too_low =
        |trial: &Trial| answer(trial).is_some_and(|punches| (1..best(trial)).contains(&punches));
    let is_ever_free_by_mistake =
        answered.iter().any(|rated| !rated.trial.passed && answer(rated.trial) == Some(0));
    let too_long = if is_ever_free_by_mistake {
        None
    } else {
        FailureGroup::among(TOO_LONG, answered, too_low)
    };
    // A bad walk spoils the towns that need the furthest reach too, as they have walks in them.
    let too_short = if walking.is_none() { short_reach(answered) } else { None };
    [walking, too_short, too_long].into_iter().flatten().collect()
}

fn short_reach<'a>(answered: &[RatedTrial<'a>]) -> Option<FailureGroup<'a>> {
    let too_high = |trial: &Trial| answer(trial) > Some(best(trial)) && best(trial) > 0;
    let mut reaches = Vec::new();
    for town in needing_reach() {
        let rated = answered.iter().find(|rated| rated.trial.case.input == town)?;
        reaches.push(!too_high(rated.trial));
    }
    if !reaches.contains(&false) {
        return None;
    }
    // A town and its transpose differ only in direction, and the first two pairs punch forwards.
    let is_lopsided =
        reaches.chunks(2).any(|pair| pair[0] != pair[1]) || !reaches[..4].contains(&false);
    FailureGroup::among(if is_lopsided { LOPSIDED } else { TOO_SHORT }, answered, too_high)
}
