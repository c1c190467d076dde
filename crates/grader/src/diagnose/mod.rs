//! Names a file's mistakes, and finds a small input for each.

pub mod general;
mod grouping;
pub mod mended;
mod rust_mistakes;
mod shrink;

use anyhow::Result;

use crate::built_file::BuiltFile;
use crate::evidence::ShownFailure;
use crate::measure::Measures;
use crate::measure::trials::hit_time_or_output_limit;
pub use grouping::UNEXPLAINED;
use grouping::failure_groups;
pub use shrink::FailingInput;

/// The most basic mistake comes first, and an unexplained one last.
pub fn failures(file: &BuiltFile, measures: &Measures) -> Result<Vec<ShownFailure>> {
    let problem = file.exercise.problem;
    let rated = measures.rated();
    let mut found: Vec<ShownFailure> = Vec::new();
    for group in failure_groups(problem, &rated, measures.counts.technique.as_ref()) {
        let smallest = group.trials.iter().min_by_key(|trial| {
            (!hit_time_or_output_limit(trial), problem.size(&trial.case.input))
        });
        let smallest = smallest.expect("a group has a trial");
        // A run that ends at a limit is slow to repeat, so only the one that is drawn is shrunk.
        let failing = match &group.shows {
            Some(shows) if found.is_empty() || !smallest.outcome.ended_batch() => {
                shrink::shrink(file, smallest, shows)?
            }
            _ => FailingInput::graded(file.suite, smallest),
        };
        if let Some(mistake) = measures.lookalike_method {
            return Ok(vec![ShownFailure { mistake, failing }]);
        }
        let mut mistake = group.mistake;
        if mistake == UNEXPLAINED {
            mistake = general::mistake(problem, &failing.trial(), &rated).unwrap_or(UNEXPLAINED);
        }
        if found.iter().all(|earlier| earlier.mistake.id != mistake.id) {
            let mistake = rust_mistakes::with_better_words(mistake, file.source);
            found.push(ShownFailure { mistake, failing });
        }
    }
    found.sort_by_key(|it| it.mistake == UNEXPLAINED);
    Ok(found)
}
