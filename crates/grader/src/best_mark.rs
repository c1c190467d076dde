//! A file gets the best mark that its evidence supports: its own answers, a mended copy, or the
//! pieces of its method.

use problem::pieces::{Findings, State};
use problem::{NOT_RECURSIVE, RECURSION, Recursion, TechniqueResult};

use crate::evidence::Evidence;
use crate::measure::Measures;
use crate::score::{CheckBasis, Counts, MOST_FOR_PIECES, Score, score};
use crate::slip::Slip;
use crate::{Points, Rubric};

pub fn best_score(evidence: &Evidence, findings: &Findings, rubric: Rubric) -> Score {
    let measures = &evidence.measures;
    // The choice is the same whatever the points are, so that each check's share is too.
    let mark =
        |counts: &Counts| score(counts, Rubric { caps: rubric.caps, ..Rubric::STANDARD }).total;
    let copy = evidence.slip.as_ref().filter(|slip| slip.stands_in());
    let mut others = Vec::from_iter(copy.map(|slip| with_copy(measures, slip)));
    others.extend(with_some_credit(evidence));
    let by_pieces = with_pieces(evidence, findings);
    others.extend(
        by_pieces.filter(|it| copy.is_none_or(|copy| mark(it) <= mark(&copy.measures.counts))),
    );

    let mut best = &measures.counts;
    for other in &others {
        if mark(other) > mark(best) {
            best = other;
        }
    }
    score(best, rubric)
}

/// The file's own answers decide the examples and the ordinary cases. The copy shows the rest.
fn with_copy(own: &Measures, slip: &Slip) -> Counts {
    let mut counts = Counts { examples: own.counts.examples, ..slip.measures.counts.clone() };
    let on_copy = if slip.is_certain {
        format!(", in a copy of your file with {} fixed", slip.line_names())
    } else {
        ", in a changed copy of your file".to_owned()
    };
    if let CheckBasis::Judged { failure_counts, .. } = &mut counts.correctness {
        for count in failure_counts.iter_mut() {
            count.name += &on_copy;
        }
        failure_counts[0] = own.ordinary.clone();
    }
    if let CheckBasis::Judged { failure_counts, if_all_pass } = &mut counts.efficiency {
        for count in failure_counts.iter_mut() {
            count.name += &on_copy;
        }
        *if_all_pass += &on_copy;
    }
    if let Some(method) = &mut counts.technique {
        method.evidence += &on_copy;
        // It is the change that took the memo away, and the student who wrote one.
        method.misses_idea &= !slip.is_much_slower;
    }
    counts
}

fn with_some_credit(Evidence { exercise, measures, .. }: &Evidence) -> Option<Counts> {
    let reason = exercise
        .problem
        .reason_for_some_credit(&measures.trials)
        .filter(|_| measures.counts.technique.is_none())?;
    Some(Counts {
        correctness: CheckBasis::SomeCredit(reason.to_owned()),
        ..measures.counts.clone()
    })
}

/// Pieces only stand in for ordinary answers that are wrong.
fn with_pieces(evidence: &Evidence, findings: &Findings) -> Option<Counts> {
    let own = &evidence.measures;
    if evidence.reading.as_ref()?.is_idle || !own.fails_ordinary_cases() {
        return None;
    }
    let lent = evidence.lent.as_ref().map_or(0, |template| points_for(&template.findings));
    let points = points_for(findings).saturating_sub(lent);
    let for_examples: Points = score(&own.counts, Rubric::STANDARD).checks[0].score;
    let points = points.min(MOST_FOR_PIECES).saturating_sub(for_examples.percent_of(100));
    let technique = own.counts.technique.clone().or_else(|| wrong_kind_of_method(evidence));
    Some(Counts {
        technique,
        pieces_percent: Some(points * 100 / MOST_FOR_PIECES),
        ..own.counts.clone()
    })
}

fn points_for(findings: &Findings) -> u32 {
    let mut points = 0;
    for finding in &findings.all {
        points += match finding.state {
            State::Right => finding.piece.points,
            State::Wrong | State::Unseen if findings.is_begun => finding.piece.points_for_trying,
            _ => 0,
        };
    }
    points
}

/// With no right answers to measure, the calls in the code say whether it recurses.
fn wrong_kind_of_method(evidence: &Evidence) -> Option<TechniqueResult> {
    match (evidence.exercise.method.recursion(), evidence.recurses) {
        (Recursion::Required, false) => Some(TechniqueResult::without_idea(
            NOT_RECURSIVE,
            "no function calls itself".to_owned(),
        )),
        (Recursion::Forbidden, true) => {
            Some(TechniqueResult::similar_method(RECURSION, "your code recurses".to_owned()))
        }
        _ => None,
    }
}
