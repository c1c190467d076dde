//! A file gets the best mark that its evidence supports. There are three kinds, the cheapest
//! first: its own answers, a mended copy, and a recording of its run.

use crate::Rubric;
use crate::evidence::Evidence;
use crate::measure::Measures;
use crate::score::{CheckBasis, Counts, Score, score};
use crate::slip::Slip;

pub fn best_score(evidence: &Evidence, rubric: Rubric) -> Score {
    let measures = &evidence.measures;
    let other = match &evidence.slip {
        Some(slip) if slip.stands_in() => Some(with_copy(measures, slip)),
        _ if measures.counts.technique.is_none() => without_right_answers(evidence),
        _ => None,
    };
    // The choice is the same whatever the points are, so that each check's share is too.
    let mark = |counts| score(counts, Rubric { caps: rubric.caps, ..Rubric::STANDARD }).total;
    let best = match &other {
        Some(other) if mark(other) > mark(&measures.counts) => other,
        _ => &measures.counts,
    };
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

fn without_right_answers(evidence: &Evidence) -> Option<Counts> {
    let Evidence { exercise, measures, seen, .. } = evidence;
    let mut counts = measures.counts.clone();
    if let Some(method) = seen.clone() {
        let reason = "most answers are wrong, but a recording of your run shows a method at work";
        counts.correctness = CheckBasis::SomeCredit(reason.to_owned());
        (counts.technique, counts.is_only_seen) = (Some(method), true);
    } else if let Some(reason) = exercise.problem.reason_for_some_credit(&measures.trials) {
        counts.correctness = CheckBasis::SomeCredit(reason.to_owned());
    } else {
        return None;
    }
    Some(counts)
}
