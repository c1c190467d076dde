//! A file gets the best mark that its evidence supports. There are three kinds, the cheapest
//! first: its own answers, a mended copy, and a recording of its run.

use anyhow::Result;

use crate::built_file::BuiltFile;
use crate::measure::Measures;
use crate::measure::trials::hit_time_or_output_limit;
use crate::recording::Seen;
use crate::score::{CheckBasis, Counts, Score, score};
use crate::slip::{Search, Slip, WhatFails};
use crate::{Rubric, recording};

/// Also says what the grader could not look at, if there was anything.
pub fn best_score(
    file: &BuiltFile,
    measures: &Measures,
    search: &Search,
    rubric: Rubric,
) -> Result<(Score, Option<&'static str>)> {
    let mut blind_spot = if let Search::Unfinished(reason) = search { Some(*reason) } else { None };
    let other = match search {
        // A copy only stands in for what wrong answers hide.
        Search::Found(slip) if slip.what_fails == WhatFails::Answers => {
            Some(with_copy(measures, slip))
        }
        _ if measures.counts.technique.is_none() => {
            let seen = seen_at_work(file, measures)?;
            if let Seen::CouldNotLook = seen {
                blind_spot = blind_spot.or(Some("its run could not be recorded"));
            }
            without_right_answers(file, measures, seen)
        }
        _ => None,
    };
    // The choice is the same whatever the points are, so that each check's share is too.
    let mark = |counts| score(counts, Rubric { caps: rubric.caps, ..Rubric::STANDARD }).total;
    let best = match &other {
        Some(other) if mark(other) > mark(&measures.counts) => other,
        _ => &measures.counts,
    };
    Ok((score(best, rubric), blind_spot))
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

fn without_right_answers(file: &BuiltFile, measures: &Measures, seen: Seen) -> Option<Counts> {
    let mut counts = measures.counts.clone();
    if let Seen::Method(method) = seen {
        let reason = "most answers are wrong, but a recording of your run shows a method at work";
        counts.correctness = CheckBasis::SomeCredit(reason.to_owned());
        (counts.technique, counts.is_only_seen) = (Some(method), true);
    } else if let Some(reason) = file.exercise.problem.reason_for_some_credit(&measures.trials) {
        counts.correctness = CheckBasis::SomeCredit(reason.to_owned());
    } else {
        return None;
    }
    Some(counts)
}

fn seen_at_work(file: &BuiltFile, measures: &Measures) -> Result<Seen> {
    let (exercise, graph) = (file.exercise, file.program.graph());
    if measures.trials.iter().any(hit_time_or_output_limit)
        || file.program.require_counter().is_err()
    {
        return Ok(Seen::CouldNotLook);
    }
    recording::watch(file, |input, events| {
        let evidence = exercise.method.at_work(input, events)?;
        Some(problem::method::seen(evidence, graph, exercise.method.recursion()))
    })
}
