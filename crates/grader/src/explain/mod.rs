//! Step 4: says why marks were lost.

mod counterexample;
pub mod failure;
mod general;
mod notes;
mod shrink;

use std::mem::{Discriminant, discriminant};

use anyhow::Result;
use problems::{Finding, Judged, Kind, Mistake, Shows, Standing, Trial};

use crate::grade::Attempt;
use crate::measure::Measures;
use crate::measure::trials::hit_backstop;
use crate::{Clue, Counterexample, ShownMistake, Verdict, replay, verdict_of};
pub use counterexample::Commands;
pub use notes::{Remarks, remarks};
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
}

/// Failures that look as if they have one cause, which may be known.
struct Lead<'a> {
    mistake: Option<Mistake>,
    trials: Vec<&'a Trial<'a>>,
    shows: Option<Shows>,
}

impl Explanation {
    pub fn bare(verdict: Verdict) -> Explanation {
        Explanation {
            verdict,
            message: None,
            mistakes: Vec::new(),
            counterexample: None,
            clue: None,
            replay: None,
        }
    }

    pub fn no_mark(verdict: Verdict, message: String) -> Explanation {
        Explanation { message: Some(message), ..Explanation::bare(verdict) }
    }
}

pub fn explain(attempt: &Attempt, measures: &Measures, commands: &Commands) -> Result<Explanation> {
    let problem = attempt.exercise.problem;
    let judged = problems::judge(problem, &measures.trials);
    let finding = measures.counts.technique.as_ref();

    let mut found: Vec<(Option<Mistake>, Failing)> = Vec::new();
    for lead in leads(attempt, &judged, finding) {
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
    })
}

/// The problem's own signs, and a lead for each sort of failure that they leave unexplained.
fn leads<'a>(attempt: &Attempt, judged: &[Judged<'a>], finding: Option<&Finding>) -> Vec<Lead<'a>> {
    let problem = attempt.exercise.problem;
    let signs = problem.mistakes(judged);
    let mut explained = Vec::new();
    for trial in signs.iter().flat_map(|sign| &sign.trials) {
        explained.push(sort_of(trial, Standing::of(problem, trial)));
    }
    let is_basic = |judged: &Judged| {
        judged.trial.case.kind().is_ordinary() && judged.standing != Standing::HalfRight
    };
    // Until a method works, the finer failures have nothing to add.
    let has_only_basics =
        finding.is_none() && judged.iter().any(|judged| judged.is_charged && is_basic(judged));
    let matters = |judged: &&Judged| judged.is_charged && (is_basic(judged) || !has_only_basics);

    let (mut before, mut after) = (Vec::new(), Vec::new());
    for failure in judged.iter().filter(matters) {
        let sort = sort_of(failure.trial, failure.standing);
        if explained.contains(&sort) {
            continue;
        }
        explained.push(sort);
        let alike = judged
            .iter()
            .filter(|other| other.is_charged && sort_of(other.trial, other.standing) == sort);
        let is_too_slow =
            failure.trial.case.kind().is_large() && failure.standing == Standing::Stopped;
        let lead = Lead {
            mistake: finding
                .filter(|finding| finding.is_slow && is_too_slow)
                .and_then(|finding| finding.departure),
            trials: alike.map(|other| other.trial).collect(),
            shows: Some(Box::new(|_| true)),
        };
        if is_basic(failure) { before.push(lead) } else { after.push(lead) }
    }
    let named = signs.into_iter().map(|sign| Lead {
        mistake: Some(sign.mistake),
        trials: sign.trials,
        shows: sign.shows,
    });
    before.into_iter().chain(named).chain(after).collect()
}

/// Failures of one sort went wrong in the same way, on the same kind of case.
fn sort_of(trial: &Trial, standing: Standing) -> (Discriminant<Kind>, Standing) {
    let kind = match trial.case.kind() {
        Kind::Telling => &Kind::Ordinary,
        Kind::Extreme => &Kind::Large,
        kind => kind,
    };
    (discriminant(kind), standing)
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
