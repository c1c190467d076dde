//! Step 4: says why marks were lost.

mod counterexample;
pub mod failure;
mod general;
mod leads;
mod notes;
mod shrink;

use anyhow::Result;
use problems::Mistake;

use crate::grade::Attempt;
use crate::measure::Measures;
use crate::measure::trials::hit_backstop;
use crate::score::Score;
use crate::{Clue, Counterexample, ShownMistake, Verdict, replay, verdict_of};
pub use counterexample::Commands;
use notes::Remarks;
use shrink::Failing;

pub struct Explanation {
    pub verdict: Verdict,
    /// Why there is no mark.
    pub message: Option<String>,
    pub mistakes: Vec<ShownMistake>,
    /// It shows the first mistake.
    pub counterexample: Option<Counterexample>,
    pub clue: Option<Clue>,
    pub replay: Option<String>,
    pub remarks: Remarks,
}

impl Explanation {
    fn bare(verdict: Verdict) -> Explanation {
        Explanation {
            verdict,
            message: None,
            mistakes: Vec::new(),
            counterexample: None,
            clue: None,
            replay: None,
            remarks: Remarks::default(),
        }
    }

    pub fn no_mark(verdict: Verdict, message: String) -> Explanation {
        Explanation { message: Some(message), ..Explanation::bare(verdict) }
    }
}

pub fn explain(
    attempt: &Attempt,
    measures: &Measures,
    score: &Score,
    commands: &Commands,
) -> Result<Explanation> {
    let remarks = notes::remarks(attempt, measures);
    let no_mark = |message| Explanation::no_mark(Verdict::GraderError, message);
    let explanation = if let Err(error) = attempt.program.require_counter() {
        no_mark(format!("Only the answers were checked: {error}"))
    } else if let Some(reason) = &remarks.review {
        no_mark(format!("This needs a person to mark it: {reason}."))
    } else if score.total == score.max {
        Explanation::bare(Verdict::Accepted)
    } else {
        lost_marks(attempt, measures, commands)?
    };
    Ok(Explanation { remarks, ..explanation })
}

fn lost_marks(attempt: &Attempt, measures: &Measures, commands: &Commands) -> Result<Explanation> {
    let problem = attempt.exercise.problem;
    let judged = problems::judge(problem, &measures.trials);
    let finding = measures.counts.technique.as_ref();

    let mut found: Vec<(Option<Mistake>, Failing)> = Vec::new();
    for lead in leads::leads(problem, &judged, finding) {
        let smallest = lead
            .trials
            .iter()
            .min_by_key(|trial| (!hit_backstop(trial), problem.size(&trial.case.input)));
        let smallest = smallest.expect("a lead has a trial");
        // A run that ends at a limit is slow to repeat, so only the one that is drawn is shrunk.
        let failing = match &lead.shows {
            Some(shows) if found.is_empty() || !smallest.outcome.ended_process() => {
                shrink::shrink(attempt, smallest, shows)?
            }
            _ => Failing::graded(attempt.suite, smallest),
        };
        let mistake = lead.mistake.or_else(|| general::mistake(problem, &failing.trial(), &judged));
        if found
            .iter()
            .all(|(known, _)| known.map(|known| known.id) != mistake.map(|mistake| mistake.id))
        {
            found.push((mistake, failing));
        }
    }

    let departure = finding.and_then(|finding| finding.departure);
    let mistakes = listed(attempt, &found, departure, commands);
    let Some((_, first)) = found.first() else {
        return Ok(Explanation { mistakes, ..Explanation::bare(Verdict::WrongTechnique) });
    };
    Ok(Explanation {
        verdict: verdict_of(&first.outcome),
        message: None,
        mistakes,
        counterexample: Some(counterexample::present(attempt, first, commands)?),
        clue: replay::clue(attempt.workshop, attempt.exercise, attempt.source, &first.trial()),
        replay: commands.replay(attempt.exercise, first),
        remarks: Remarks::default(),
    })
}

/// A failure with no name is listed only beside named ones, so that they do not hide it.
fn listed(
    attempt: &Attempt,
    found: &[(Option<Mistake>, Failing)],
    departure: Option<Mistake>,
    commands: &Commands,
) -> Vec<ShownMistake> {
    if departure.is_none() && found.iter().all(|(mistake, _)| mistake.is_none()) {
        return Vec::new();
    }
    let mut mistakes = Vec::new();
    for (mistake, failing) in found {
        let (id, message) = match mistake {
            Some(Mistake { id, message }) => (id.to_string(), message.to_string()),
            None => (
                "unexplained".to_owned(),
                format!(
                    "The grader has no name for this one. {}",
                    counterexample::reason(attempt, failing)
                ),
            ),
        };
        let input = Some(attempt.exercise.problem.write(&failing.case.input));
        mistakes.push(ShownMistake {
            id,
            message,
            input,
            reproduce: Some(commands.reproduce(attempt.exercise, failing)),
        });
    }
    if let Some(Mistake { id, message }) =
        departure.filter(|departure| mistakes.iter().all(|listed| listed.id != departure.id))
    {
        mistakes.push(ShownMistake {
            id: id.to_owned(),
            message: message.to_owned(),
            input: None,
            reproduce: None,
        });
    }
    mistakes
}
