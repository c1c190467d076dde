//! A file gets the best mark that its evidence supports. There are three kinds, the cheapest
//! first: its own answers, a mended copy, and a recording of its run.

use anyhow::Result;
use problems::TechniqueResult;

use crate::attempt::Attempt;
use crate::measure::Measures;
use crate::measure::trials::hit_backstop;
use crate::score::{Cases, Counts, Score, score};
use crate::slip::{Fault, Search, Slip};
use crate::{Rubric, at_work};

pub fn best_score(
    attempt: &Attempt,
    measures: &Measures,
    search: &Search,
    rubric: Rubric,
) -> Result<Score> {
    let own = score(&measures.counts, rubric);
    let other = match search {
        // A copy only stands in for what wrong answers hide.
        Search::Found(slip) if slip.fault == Fault::Answers => Some(with_copy(measures, slip)),
        _ if measures.counts.technique.is_none() => without_right_answers(attempt, measures)?,
        _ => None,
    };
    Ok(match other.map(|counts| score(&counts, rubric)) {
        Some(other) if other.total > own.total => other,
        _ => own,
    })
}

/// The file's own answers decide the examples and the ordinary cases. The copy shows the rest.
fn with_copy(own: &Measures, slip: &Slip) -> Counts {
    let mut counts = Counts { examples: own.counts.examples, ..slip.measures.counts.clone() };
    let on_copy = if slip.is_certain {
        format!(", in a copy of your file with {} fixed", slip.line_names())
    } else {
        ", in a changed copy of your file".to_owned()
    };
    if let Cases::Judged { tallies, .. } = &mut counts.correctness {
        tallies.iter_mut().for_each(|tally| tally.name += &on_copy);
        tallies[0] = own.ordinary.clone();
    }
    if let Cases::Judged { tallies, praise } = &mut counts.efficiency {
        tallies.iter_mut().for_each(|tally| tally.name += &on_copy);
        *praise += &on_copy;
    }
    if let Some(method) = &mut counts.technique {
        method.evidence += &on_copy;
        // It is the change that took the memo away, and the student who wrote one.
        method.misses_idea &= !slip.is_much_slower;
    }
    counts
}

fn without_right_answers(attempt: &Attempt, measures: &Measures) -> Result<Option<Counts>> {
    let mut counts = measures.counts.clone();
    if let Some(method) = seen_at_work(attempt, measures)? {
        let reason = "most answers are wrong, but a recording of your run shows a method at work";
        counts.correctness = Cases::HonestWork(reason.to_owned());
        (counts.technique, counts.is_only_seen) = (Some(method), true);
    } else if let Some(reason) = attempt.exercise.problem.reason_for_some_credit(&measures.trials) {
        counts.correctness = Cases::HonestWork(reason.to_owned());
    } else {
        return Ok(None);
    }
    Ok(Some(counts))
}

fn seen_at_work(attempt: &Attempt, measures: &Measures) -> Result<Option<TechniqueResult>> {
    let (exercise, graph) = (attempt.exercise, &attempt.program.graph);
    if measures.trials.iter().any(hit_backstop) {
        return Ok(None);
    }
    at_work::watch(attempt, |input, events| {
        exercise.problem.method_at_work(input, events, graph, exercise.technique)
    })
}
