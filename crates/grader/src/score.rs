//! Turns what was counted into points. It runs nothing.

use problem::TechniqueResult;

use crate::{Cap, Check, Points, Rubric};

/// Without the exercise's idea, wrong answers lower the cap too, but not below this percent of it.
const LEAST_PERCENT_OF_CAP: u32 = 60;

/// The share of `technique` for the method taught with a flaw in it.
const PERCENT_FOR_FLAWED_METHOD: u32 = 25;

/// The most that pieces earn, in the standard rubric: all of `efficiency` and `technique`, and
/// what a method keeps of `correctness` when every answer is wrong.
pub const MOST_FOR_PIECES: u32 = 55;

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
    /// If there is one, the mark rests on the pieces: each check but `examples` gets this share of
    /// what pieces can earn in it.
    pub pieces_percent: Option<u32>,
}

pub struct Score {
    pub checks: Vec<Check>,
    pub cap: Option<Cap>,
    pub total: Points,
    pub max: u32,
    /// What `technique` was judged by.
    pub method: Option<TechniqueResult>,
}

/// What one check is worth.
#[derive(Clone, Copy)]
struct Worth {
    name: &'static str,
    max: u32,
    /// In the standard rubric. A share is in whole points of that, and so is the same in any rubric.
    standard: u32,
}

impl Worth {
    fn points(self, standard_points: u32) -> Points {
        Points::share(self.max, standard_points, self.standard)
    }

    fn check(self, standard_points: u32, passed: bool, message: &str) -> Check {
        let Worth { name, max, .. } = self;
        let score = self.points(standard_points);
        Check { name: name.to_owned(), passed, score, max, message: message.to_owned() }
    }
}

fn worths(rubric: Rubric) -> [Worth; 4] {
    std::array::from_fn(|index| {
        let (name, max) = rubric.points()[index];
        Worth { name, max: max.into(), standard: Rubric::STANDARD.points()[index].1.into() }
    })
}

pub fn score(counts: &Counts, rubric: Rubric) -> Score {
    let [for_examples, for_correctness, for_efficiency, for_technique] = worths(rubric);
    let mut checks = vec![
        examples(for_examples, counts.examples),
        cases(for_correctness, &counts.correctness),
        cases(for_efficiency, &counts.efficiency),
        technique(for_technique, counts),
    ];
    if let Some(percent) = counts.pieces_percent {
        let share = |points: u32| (points * percent + 50) / 100;
        let message = "a share for the pieces of the method that you have";
        checks[1] = for_correctness.check(
            share(with_no_right_answer(for_correctness)),
            false,
            &format!("your answers are not right yet; this is {message}"),
        );
        checks[2] = for_efficiency.check(share(for_efficiency.standard), false, message);
        if counts.technique.as_ref().is_none_or(|method| method.departure.is_none()) {
            checks[3] = for_technique.check(share(for_technique.standard), false, message);
        }
    }
    let lost_on_answers = checks[..2].iter().map(|it| Points::whole(it.max) - it.score).sum();

    let sum = checks.iter().map(|check| check.score).sum();
    let misses_idea = counts.technique.as_ref().is_some_and(|method| method.misses_idea);
    let cap = match rubric.caps.missed_idea {
        Some(percent) if misses_idea => cap(percent, rubric.total(), lost_on_answers, sum),
        _ => None,
    };
    let total = sum - cap.as_ref().map_or(Points::ZERO, |cap| cap.lost);
    Score { total, max: rubric.total(), checks, cap, method: counts.technique.clone() }
}

/// The score of a file that was never run.
pub fn nothing(rubric: Rubric) -> Score {
    let checks = worths(rubric).map(|worth| worth.check(0, false, "not run")).to_vec();
    Score { checks, cap: None, total: Points::ZERO, max: rubric.total(), method: None }
}

fn examples(worth: Worth, Examples { right, half_right, of }: Examples) -> Check {
    let halves =
        if half_right > 0 { format!(", and {half_right} half right") } else { String::new() };
    let points = (worth.standard * (2 * right + half_right)).checked_div(2 * of);
    let message = format!("{right} of {of} right{halves}");
    worth.check(points.unwrap_or(worth.standard), right == of, &message)
}

fn with_no_right_answer(correctness: Worth) -> u32 {
    correctness.standard * (100 - Penalty::ORDINARY.most as u32) / 100
}

/// Each count takes its share of what those before it left, so no number of them goes below 0.
fn cases(worth: Worth, cases: &CheckBasis) -> Check {
    let (failure_counts, if_all_pass) = match cases {
        CheckBasis::NotJudged(reason) => return worth.check(0, false, reason),
        CheckBasis::SomeCredit(reason) => {
            return worth.check(with_no_right_answer(worth), false, reason);
        }
        CheckBasis::Judged { failure_counts, if_all_pass } => (failure_counts, if_all_pass),
    };
    let (mut left, mut losses) = (worth.standard as usize, Vec::new());
    for FailureCount { penalty, name, failed, of } in
        failure_counts.iter().filter(|count| count.failed > 0)
    {
        let share = penalty.least * of + (penalty.most - penalty.least) * failed;
        let lost = (left * share).div_ceil(100 * of);
        left -= lost;
        losses.push(format!("-{} for {failed} of {of} {name}", worth.points(lost as u32)));
    }
    let passed = losses.is_empty();
    let message = if passed { if_all_pass.clone() } else { losses.join("\n") };
    worth.check(left as u32, passed, &message)
}

fn technique(worth: Worth, counts: &Counts) -> Check {
    match &counts.technique {
        None => worth.check(0, false, "not judged"),
        Some(TechniqueResult { departure: Some(_), is_flaw, evidence, .. }) => {
            let percent = if *is_flaw { PERCENT_FOR_FLAWED_METHOD } else { 0 };
            worth.check(worth.standard * percent / 100, false, evidence)
        }
        Some(TechniqueResult { evidence, .. }) => worth.check(worth.standard, true, evidence),
    }
}

/// The cap is a share of what the same answers would earn by the method taught, so that mending
/// an answer still pays.
fn cap(percent: u32, max: u32, lost_on_answers: Points, sum: Points) -> Option<Cap> {
    let least = Points::share(max, LEAST_PERCENT_OF_CAP, 100);
    let earned = (Points::whole(max) - lost_on_answers).max(least);
    let most = Points::share(max, earned.percent_of(max) * percent / 100, 100);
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
    use problem::RECURSION;
    use rstest::rstest;

    use super::*;

    const PENALTIES: [Penalty; 4] =
        [Penalty::ORDINARY, Penalty::SECOND_PART, Penalty::UNUSUAL, Penalty::LARGE];

    /// Each of the penalties has a hundred cases.
    fn scored(examples_right: u32, failed: [usize; 4], misses_idea: bool) -> Score {
        score(&counts(examples_right, failed, misses_idea), Rubric::STANDARD)
    }

    fn counts(examples_right: u32, failed: [usize; 4], misses_idea: bool) -> Counts {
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
        Counts {
            examples: Examples { right: examples_right, half_right: 0, of: 2 },
            correctness: cases(0..3),
            efficiency: cases(3..4),
            technique: Some(TechniqueResult {
                departure,
                misses_idea,
                ..TechniqueResult::taught(String::new())
            }),
            pieces_percent: None,
        }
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
        assert_eq!(scored(examples, failed, misses_idea).total, Points::whole(mark));

        let small =
            Rubric { examples: 1, correctness: 5, efficiency: 2, technique: 2, ..Rubric::STANDARD };
        let total = score(&counts(examples, failed, misses_idea), small).total;
        assert_eq!(total, Points::share(10, mark, 100));
    }

    #[test]
    fn every_lost_point_is_accounted_for() {
        let score = scored(2, [50, 0, 50, 0], true);
        assert_eq!(score.checks[1].message, "-30 for 50 of 100 cases\n-3 for 50 of 100 cases");
        assert_eq!(
            [score.checks[1].score, score.cap.unwrap().lost, score.total],
            [17, 7, 40].map(Points::whole)
        );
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
