//! Finds a small input for each of a file's mistakes.

use anyhow::Result;
use problems::Mistake;

use super::shrink::{self, FailingInput};
use super::{general, grouping, rust_mistakes};
use crate::built_file::BuiltFile;
use crate::measure::Measures;
use crate::measure::trials::hit_time_or_output_limit;

/// A mistake, if it has a name, and an input that shows it.
pub type Found = (Option<Mistake>, FailingInput);

/// The most basic first, except that one with no name comes last.
pub fn failures(file: &BuiltFile, measures: &Measures) -> Result<Vec<Found>> {
    let problem = file.exercise.problem;
    let rated = measures.rated();
    let method = measures.counts.technique.as_ref();

    let mut found: Vec<Found> = Vec::new();
    for lead in grouping::leads(problem, &rated, method) {
        let smallest = lead.trials.iter().min_by_key(|trial| {
            (!hit_time_or_output_limit(trial), problem.size(&trial.case.input))
        });
        let smallest = smallest.expect("a lead has a trial");
        // A run that ends at a limit is slow to repeat, so only the one that is drawn is shrunk.
        let failing = match &lead.shows {
            Some(shows) if found.is_empty() || !smallest.outcome.ended_process() => {
                shrink::shrink(file, smallest, shows)?
            }
            _ => FailingInput::graded(file.suite, smallest),
        };
        if measures.lookalike_method.is_some() {
            return Ok(vec![(measures.lookalike_method, failing)]);
        }
        let mistake = lead.mistake.or_else(|| general::mistake(problem, &failing.trial(), &rated));
        if found
            .iter()
            .all(|(known, _)| known.map(|known| known.id) != mistake.map(|mistake| mistake.id))
        {
            found.push((
                mistake.map(|it| rust_mistakes::with_better_words(it, file.source)),
                failing,
            ));
        }
    }
    found.sort_by_key(|(mistake, _)| mistake.is_none());
    Ok(found)
}
