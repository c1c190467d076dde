//! Marks and reports from made-up evidence, with no compiler.

use problem::{Case, Exercise, Mistake, NOT_RECURSIVE, TechniqueResult};
use rstest::rstest;
use runner::{Failure, Outcome, Source};

use crate::diagnose::FailingInput;
use crate::evidence::{Evidence, ShownFailure};
use crate::explain::Commands;
use crate::marking::Marking;
use crate::measure::trials::trial_of;
use crate::measure::{Runs, count, small_groups};
use crate::{Points, Report, Rubric, Status, Verdict, render};

type Solution = fn(&Case) -> Result<Vec<i64>, Failure>;

const RIGHT: Solution = |case| Ok(case.expected.clone());
const NO_ROUTE: Solution = |case| Ok(case.expected[..1].to_vec());
const ONE_TOO_HIGH: Solution = |case| Ok(vec![case.expected[0] + 1]);
const CONSTANT: Solution = |_| Ok(vec![-1]);
const SLOW: Solution = |case| if case.kind.is_large() { Err(Failure::Steps) } else { RIGHT(case) };

fn exercise() -> &'static Exercise {
    problems::named("cylinder-dp-rec").unwrap()
}

fn report(solution: Solution, add_evidence: impl FnOnce(&mut Evidence)) -> Report {
    let (problem, suite) = (exercise().problem, exercise().suite(0));
    let run = |case| trial_of(problem, case, Outcome::of(solution(case)));
    let (mut trials, mut groups) = (Vec::new(), Vec::new());
    for group in small_groups(&suite) {
        groups.push(trials.len()..trials.len() + group.cases.len());
        trials.extend(group.cases.iter().map(run));
    }
    let shows_method = problem.shows_method(&trials);
    let mut technique = None;
    if shows_method {
        trials.extend(suite.probes.cases.iter().chain(&suite.efficiency.cases).map(run));
        technique = Some(TechniqueResult::taught(String::new()));
    }
    let first_failure = trials.iter().find(|trial| !trial.passed).map(|trial| ShownFailure {
        mistake: Mistake::new("made-up", "It is wrong."),
        failing: FailingInput::graded(&suite, trial),
    });
    let runs = Runs { trials, groups, shows_method, lookalike_method: None, technique };
    let source = Source::decode("lib.rs", b"");
    let mut evidence = Evidence::new(exercise(), &source, count(problem, &suite, runs));
    evidence.failures.extend(first_failure);
    add_evidence(&mut evidence);
    let marking = Marking::new(exercise(), &source, Rubric::STANDARD);
    Report::of_evidence(&marking, &evidence, &Commands { seed: None, flags: String::new() })
}

#[rstest]
#[case::right(RIGHT, 100, Verdict::Accepted)]
#[case::no_route(NO_ROUTE, 67, Verdict::WrongAnswer)]
#[case::one_too_high(ONE_TOO_HIGH, 55, Verdict::WrongAnswer)]
#[case::constant(CONSTANT, 0, Verdict::WrongAnswer)]
#[case::slow(SLOW, 80, Verdict::TooManySteps)]
fn answers_give_their_mark(
    #[case] solution: Solution,
    #[case] mark: u32,
    #[case] verdict: Verdict,
) {
    let report = report(solution, |_| {});
    assert_eq!((report.score, report.verdict), (Points::whole(mark), verdict));
}

#[test]
fn a_missed_idea_is_capped_and_named() {
    let report = report(RIGHT, |evidence| {
        let method = TechniqueResult::without_idea(NOT_RECURSIVE, String::new());
        evidence.measures.counts.technique = Some(method);
    });
    assert_eq!((report.score, report.verdict), (Points::whole(60), Verdict::WrongTechnique));
    assert_eq!(report.mistake.unwrap().id, "not-recursive");
}

#[rstest]
#[case(CONSTANT, true)]
#[case(ONE_TOO_HIGH, false)]
fn only_a_low_mark_is_doubted_for_a_blind_spot(
    #[case] solution: Solution,
    #[case] is_doubted: bool,
) {
    let report = report(solution, |evidence| evidence.blind_spot = Some("of a macro"));
    assert_eq!(report.doubt.is_some(), is_doubted);
}

#[rstest]
#[case(RIGHT, Status::Passed)]
#[case(NO_ROUTE, Status::GraderError)]
fn a_failure_that_the_sandbox_may_cause_is_no_mark(
    #[case] solution: Solution,
    #[case] status: Status,
) {
    let report = report(solution, |it| (it.reaches_outside, it.is_confined) = (true, true));
    assert_eq!(report.status, status);
}

#[test]
fn a_report_shows_the_first_prints_and_keeps_a_secret_seed() {
    let details = render::plain_details(&report(SLOW, |it| it.printed = "mine\n".repeat(50)));
    assert_eq!(details.matches("| mine").count(), 6);
    assert!(details.contains("--case probes-001") && !details.contains("--seed"), "{details}");
}
