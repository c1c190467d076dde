//! Counts the failures in each group of cases.

use problem::{CaseResult, Group, Problem, RatedTrial, Suite, Trial};

use crate::score::{CheckBasis, Examples, FailureCount, Penalty};
use crate::verdict_of;

pub fn examples(group: &Group, rated: &[RatedTrial]) -> Examples {
    let count = |result| rated.iter().filter(|rated| rated.result == result).count() as u32;
    Examples {
        right: count(CaseResult::Right),
        half_right: count(CaseResult::HalfRight),
        of: group.cases.len() as u32,
    }
}

/// `correctness`, for a file in which no method shows.
pub fn guess(suite: &Suite, rated: &[RatedTrial], is_lookalike_method: bool) -> CheckBasis {
    let cases = suite.correctness.iter().flat_map(|group| &group.cases);
    let of = cases.filter(|case| case.kind.is_guess_proof()).count();
    let right =
        rated.iter().filter(|it| it.trial.case.kind.is_guess_proof() && it.trial.passed).count();
    let mut reason = "your answers do not show a working method yet".to_owned();
    if of > 0 && !is_lookalike_method {
        reason += &format!(": right on {right} of the {of} tests that need one");
    }
    CheckBasis::NotJudged(reason)
}

/// All the ordinary groups are counted together, and so are their second parts. Each
/// unusual group is counted by itself.
pub fn correctness(
    problem: &dyn Problem,
    suite: &Suite,
    by_group: &[&[RatedTrial]],
) -> Vec<FailureCount> {
    let [main_part, second_part] = problem.part_names();
    let mut ordinary =
        FailureCount { penalty: Penalty::ORDINARY, name: String::new(), failed: 0, of: 0 };
    let mut halves = FailureCount {
        penalty: Penalty::SECOND_PART,
        name: format!("{second_part}, where the {main_part} are right"),
        failed: 0,
        of: 0,
    };
    let (mut unusual, mut failed_groups) = (Vec::new(), Vec::new());
    for (group, &results) in suite.correctness.iter().zip(by_group) {
        let whole =
            count_failures(Penalty::UNUSUAL, format!("tests of {}", group.name), group, results);
        if !group.cases.iter().all(|case| case.kind.is_ordinary()) {
            unusual.push(whole);
            continue;
        }
        let half_right = results
            .iter()
            .filter(|rated| rated.is_charged && rated.result == CaseResult::HalfRight)
            .count();
        let wrong = whole.failed - half_right;
        ordinary.failed += wrong;
        ordinary.of += group.cases.len();
        halves.failed += half_right;
        halves.of += group.cases.len() - wrong;
        if wrong > 0 {
            failed_groups.push(format!("{wrong} in \"{}\"", group.name));
        }
    }
    ordinary.name = format!("ordinary {main_part} ({})", failed_groups.join(", "));
    [vec![ordinary, halves], unusual].concat()
}

/// `rated` has the probes, and then the large cases.
pub fn efficiency(suite: &Suite, rated: &[RatedTrial], percent: u64) -> CheckBasis {
    let name = suite.efficiency.name;
    let (probes, large) = rated.split_at(rated.len().min(suite.probes.cases.len()));
    let mut causes = Vec::new();
    if let Some(first_failure) = rated.iter().find(|it| it.is_charged) {
        causes.push(verdict_of(&first_failure.trial.outcome).words());
    }
    let not_run = suite.efficiency.cases.len() - large.len();
    if not_run > 0 {
        causes.push(format!("{not_run} not run"));
    }

    let mut all = count_failures(
        Penalty::LARGE,
        format!("{name} ({})", causes.join("; ")),
        &suite.efficiency,
        large,
    );
    let probes = count_failures(Penalty::LARGE, String::new(), &suite.probes, probes);
    all.failed += probes.failed;
    all.of += probes.of;
    CheckBasis::Judged {
        failure_counts: vec![all],
        if_all_pass: format!("at most {percent}% of the step limit on {name}"),
    }
}

/// The most of its step limit that any of the trials took.
pub fn percent_of_limit<'a>(
    problem: &dyn Problem,
    trials: impl Iterator<Item = &'a Trial<'a>>,
) -> u64 {
    let percent = |trial: &Trial| {
        (trial.outcome.usage.steps * 100).div_ceil(problem.step_limit(&trial.case.input))
    };
    trials.map(percent).max().unwrap_or(0)
}

/// Cases that were not run cost points if the last run that was stopped does.
fn count_failures(
    penalty: Penalty,
    name: String,
    group: &Group,
    results: &[RatedTrial],
) -> FailureCount {
    let mut failed = results.iter().filter(|rated| rated.is_charged).count();
    let last_stopped = results.iter().rfind(|rated| rated.trial.outcome.ended_batch());
    if last_stopped.is_none_or(|last| last.is_charged) {
        failed += group.cases.len() - results.len();
    }
    FailureCount { penalty, name, failed, of: group.cases.len() }
}
