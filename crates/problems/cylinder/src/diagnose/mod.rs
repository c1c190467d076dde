//! Names a cylinder's mistakes. So that one does not hide another, each is looked for on its own
//! cases: crashes apart from answers, costs apart from routes, and unusual grids apart from others.

mod costs;
mod crashes;
mod routes;
mod weights;

use super::cases::{ONE_DIGIT_ROWS, is_thin};
use super::mistakes::{NO_MEMO, THIN_GRID, TOO_TALL};
use super::technique::{self, fails_memo_test};
use costs::{costs, could_be_a_route, has_wrong_cost};
use crashes::crash;
use problem::{CaseKind, CaseResult, FailureGroup, RatedTrial, Trial};
use problem::{only, swapped_axes};
use routes::{RouteFix, route_as_digits, routes};
use weights::{sentinel, weights};

pub fn mistakes<'a>(rated: &[RatedTrial<'a>]) -> Vec<FailureGroup<'a>> {
    // A grid of one row or one column is evidence like any other, unless it fails by itself.
    let fails_for_being_thin = |it: &RatedTrial| it.is_charged && is_small_and_thin(it.trial);
    let ordinary = only(rated, |it| {
        it.trial.case.kind.is_ordinary() || is_small_and_thin(it.trial) && !it.is_charged
    });
    if let Some(group) = swapped_axes(&ordinary) {
        return vec![group]; // It spoils the square grids' answers too.
    }
    let mut groups = Vec::from_iter(crash(&ordinary));
    groups.extend(costs(&ordinary));
    let trials: Vec<Trial> = ordinary.iter().map(|rated| rated.trial.clone()).collect();
    if !technique::shows_method(&trials) {
        return groups; // What follows would be beside the point for a guess.
    }
    groups.extend(FailureGroup::any(NO_MEMO, &only(rated, |rated| fails_memo_test(rated.trial))));
    let (route_groups, fix) = routes(&ordinary);
    groups.extend(route_groups);

    let has_slip = ordinary.iter().any(|rated| rated.result == CaseResult::Wrong);
    let is_impossible = |trial: &Trial| has_wrong_cost(trial) && !could_be_a_route(trial);
    let may_miscount = ordinary.iter().any(|rated| is_impossible(rated.trial));
    for group in weights(rated, may_miscount) {
        // A smaller input with a wrong cost could show the slip instead.
        groups.push(if has_slip && group.trials[0].answer().is_some() {
            group.without_shrinking()
        } else {
            group
        });
    }
    let thin = only(rated, fails_for_being_thin);
    groups.extend(FailureGroup::among(THIN_GRID, &thin, |trial| is_thin(&trial.case.input)));
    groups.extend(tall(rated, fix));
    groups.extend(sentinel(rated));
    groups
}

fn is_small_and_thin(trial: &Trial) -> bool {
    trial.case.kind == CaseKind::Awkward && is_thin(&trial.case.input)
}

/// Mistakes that only grids of more than ten rows bring out.
fn tall<'a>(rated: &[RatedTrial<'a>], fix: Option<RouteFix>) -> Option<FailureGroup<'a>> {
    let tall = only(rated, |rated| rated.trial.case.kind == CaseKind::Awkward);
    if let Some(fix) = fix
        && let Some(group) = route_as_digits(&tall, fix)
    {
        return Some(group);
    }
    let crashes = only(&tall, |rated| rated.is_charged && rated.result == CaseResult::Crashed);
    FailureGroup::among(TOO_TALL, &crashes, |trial| trial.case.input.rows() > ONE_DIGIT_ROWS)
}
