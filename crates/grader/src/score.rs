//! Turns what was counted into points. It runs nothing.

use problems::TechniqueResult;

use crate::{Cap, Check, Rubric};

/// Without the exercise's idea, wrong answers lower the cap too, but not below this percent of it.
const LEAST_PERCENT_OF_CAP: u32 = 60;

/// The share of `technique` for a method that is seen at work, and gives wrong answers.
const PERCENT_FOR_SEEN_METHOD: u32 = 75;

/// What failures take from the points that are left, in percent: `least` for one failure, rising
/// to `most` if every case fails. A teacher marks a mistake, not the number of cases that happen
/// to show it, so the first failure costs the most.
#[derive(Clone, Copy, Debug)]
pub struct Penalty {
    least: usize,
    most: usize,
}

impl Penalty {
    /// A slip in the method: with the default points, a mark of 55 to 75.
    pub const ORDINARY: Penalty = Penalty { least: 50, most: 70 };
    /// Right answers whose second part is wrong: 65 to 85.
    pub const SECOND_PART: Penalty = Penalty { least: 30, most: 55 };
    /// One unusual kind of input: 90 to 95.
    pub const UNUSUAL: Penalty = Penalty { least: 10, most: 20 };
    /// One awkward large input is like one unusual kind, and all of them are the whole check.
    pub const LARGE: Penalty = Penalty { least: 25, most: 100 };
}

/// Some cases, and how many of them count against a solution.
#[derive(Clone, Debug)]
pub struct FailureCount {
    pub penalty: Penalty,
    pub name: String,
    pub failed: usize,
    pub of: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Examples {
    pub right: u32,
    pub half_right: u32,
    pub of: u32,
}

/// The evidence for `correctness` or `efficiency`.
#[derive(Clone, Debug)]
pub enum CheckBasis {
    NotJudged(String),
    /// The answers show no method, but there is this other reason to give some points.
    SomeCredit(String),
    /// `if_all_pass` is for when nothing failed.
    Judged {
        failure_counts: Vec<FailureCount>,
        if_all_pass: String,
    },
}

/// All that a mark depends on.
#[derive(Clone, Debug)]
pub struct Counts {
    pub examples: Examples,
    pub correctness: CheckBasis,
    pub efficiency: CheckBasis,
    pub technique: Option<TechniqueResult>,
    /// Whether the method was only seen at work, and never gave right answers.
    pub is_only_seen: bool,
}

pub struct Score {
    pub checks: Vec<Check>,
    pub cap: Option<Cap>,
    pub total: u32,
    pub max: u32,
    /// What `technique` was judged by.
    pub method: Option<TechniqueResult>,
}

pub fn score(counts: &Counts, rubric: Rubric) -> Score {
    let examples = examples(rubric.examples.into(), counts.examples);
    let correctness = cases("correctness", rubric.correctness.into(), &counts.correctness);
    let lost_on_answers = examples.max - examples.score + correctness.max - correctness.score;
    let checks = vec![
        examples,
        correctness,
        cases("efficiency", rubric.efficiency.into(), &counts.efficiency),
        technique(rubric.technique.into(), counts),
    ];

    let sum = checks.iter().map(|check| check.score).sum();
    let misses_idea = counts.technique.as_ref().is_some_and(|method| method.misses_idea);
    let cap = match rubric.caps.missed_idea {
        Some(percent) if misses_idea => cap(percent, rubric.total(), lost_on_answers, sum),
        _ => None,
    };
    let total = sum - cap.as_ref().map_or(0, |cap| cap.lost);
    Score { total, max: rubric.total(), checks, cap, method: counts.technique.clone() }
}

/// The score of a file that was never run.
pub fn nothing(rubric: Rubric) -> Score {
    let checks = rubric.points().map(|(name, max)| failed(name, max.into(), "not run"));
    Score { checks: checks.to_vec(), cap: None, total: 0, max: rubric.total(), method: None }
}

fn failed(name: &str, max: u32, message: &str) -> Check {
    Check { name: name.to_owned(), passed: false, score: 0, max, message: message.to_owned() }
}

fn examples(max: u32, Examples { right, half_right, of }: Examples) -> Check {
    let halves =
        if half_right > 0 { format!(", and {half_right} half right") } else { String::new() };
    Check {
        name: "examples".to_owned(),
        passed: right == of,
        score: (max * (2 * right + half_right)).checked_div(2 * of).unwrap_or(max),
        max,
        message: format!("{right} of {of} right{halves}"),
    }
}

/// Each count takes its share of what those before it left, so no number of them goes below 0.
fn cases(name: &str, max: u32, cases: &CheckBasis) -> Check {
    let (failure_counts, if_all_pass) = match cases {
        CheckBasis::NotJudged(reason) => return failed(name, max, reason),
        CheckBasis::SomeCredit(reason) => {
            let score = max * (100 - Penalty::ORDINARY.most as u32) / 100;
            return Check { score, ..failed(name, max, reason) };
        }
        CheckBasis::Judged { failure_counts, if_all_pass } => (failure_counts, if_all_pass),
    };
    let (mut left, mut losses) = (max as usize, Vec::new());
    for FailureCount { penalty, name, failed, of } in
        failure_counts.iter().filter(|count| count.failed > 0)
    {
        let share = penalty.least * of + (penalty.most - penalty.least) * failed;
        let lost = (left * share).div_ceil(100 * of);
        left -= lost;
        losses.push(format!("-{lost} for {failed} of {of} {name}"));
    }
    let passed = losses.is_empty();
    let message = if passed { if_all_pass.clone() } else { losses.join("\n") };
    Check { name: name.to_owned(), passed, score: left as u32, max, message }
}

fn technique(max: u32, counts: &Counts) -> Check {
    match &counts.technique {
        None => failed("technique", max, "not judged"),
        Some(TechniqueResult { departure: Some(_), evidence, .. }) => {
            failed("technique", max, evidence)
        }
        Some(TechniqueResult { evidence, .. }) if counts.is_only_seen => Check {
            score: max * PERCENT_FOR_SEEN_METHOD / 100,
            ..failed("technique", max, evidence)
        },
        Some(TechniqueResult { evidence, .. }) => Check {
            name: "technique".to_owned(),
            passed: true,
            score: max,
            max,
            message: evidence.clone(),
        },
    }
}

/// The cap is a share of what the same answers would earn by the method taught, so that mending
/// an answer still pays.
fn cap(percent: u32, max: u32, lost_on_answers: u32, sum: u32) -> Option<Cap> {
    let earned = (max - lost_on_answers).max(max * LEAST_PERCENT_OF_CAP / 100);
    let most = earned * percent / 100;
    if sum <= most {
        return None;
    }
    Some(Cap {
        name: "missed-idea".to_owned(),
        lost: sum - most,
        message: format!(
            "your code does not use the exercise's main idea, so it can get at most {percent}% of {earned} points, which is {most}"
        ),
    })
}

#[cfg(test)]
mod tests {
    use problems::RECURSION;
    use rstest::rstest;

    use super::*;
    use crate::rubric::RubricFile;

    const PENALTIES: [Penalty; 4] =
        [Penalty::ORDINARY, Penalty::SECOND_PART, Penalty::UNUSUAL, Penalty::LARGE];

    /// Each of the penalties has a hundred cases.
    fn scored(examples_right: u32, failed: [usize; 4], misses_idea: bool) -> Score {
        let cases = |indices: std::ops::Range<usize>| {
            let count = |index: usize| FailureCount {
                penalty: PENALTIES[index],
                name: "cases".into(),
                failed: failed[index],
                of: 100,
            };
            CheckBasis::Judged {
                failure_counts: indices.map(count).collect(),
                if_all_pass: String::new(),
            }
        };
        let departure = misses_idea.then_some(RECURSION);
        let counts = Counts {
            examples: Examples { right: examples_right, half_right: 0, of: 2 },
            correctness: cases(0..3),
            efficiency: cases(3..4),
            technique: Some(TechniqueResult {
                evidence: String::new(),
                departure,
                misses_idea,
                is_slow: false,
                suspicion: None,
            }),
            is_only_seen: false,
        };
        score(&counts, RubricFile::standard().usual())
    }

    #[rstest]
    #[case::right(2, [0, 0, 0, 0], false, 100)]
    #[case::a_rare_slip(2, [1, 0, 0, 0], false, 74)]
    #[case::a_slip_on_every_case(0, [100, 0, 0, 0], false, 55)]
    #[case::a_rare_bad_route(2, [0, 1, 0, 0], false, 84)]
    #[case::one_unusual_case(2, [0, 0, 1, 0], false, 94)]
    #[case::one_large_case(2, [0, 0, 0, 1], false, 94)]
    #[case::everything_at_once(0, [100, 100, 100, 0], false, 44)]
    #[case::without_the_idea(2, [0, 0, 0, 0], true, 60)]
    #[case::without_the_idea_and_wrong(0, [100, 0, 0, 0], true, 35)]
    fn each_kind_of_work_has_its_mark(
        #[case] examples: u32,
        #[case] failed: [usize; 4],
        #[case] misses_idea: bool,
        #[case] mark: u32,
    ) {
        assert_eq!(scored(examples, failed, misses_idea).total, mark);
    }

    #[test]
    fn every_lost_point_is_accounted_for() {
        let score = scored(2, [50, 0, 50, 0], true);
        assert_eq!(score.checks[1].message, "-30 for 50 of 100 cases\n-3 for 50 of 100 cases");
        assert_eq!((score.checks[1].score, score.cap.unwrap().lost, score.total), (17, 7, 40));
    }

    #[test]
    fn fewer_failures_never_lower_a_mark() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2_000 {
            let before: [usize; 4] = std::array::from_fn(|_| random.usize(..=100));
            let after =
                before.map(|failed| if random.bool() { 0 } else { random.usize(..=failed) });
            let (examples, misses_idea) = (random.u32(..=2), random.bool());
            let mended = scored(random.u32(examples..=2), after, misses_idea && random.bool());
            assert!(
                mended.total >= scored(examples, before, misses_idea).total,
                "{before:?} {after:?}"
            );
        }
    }
}
