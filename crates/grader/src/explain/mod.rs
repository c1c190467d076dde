//! Says why marks were lost. It runs nothing.

mod counterexample;
mod notes;
mod slip;

use problem::Mistake;

use crate::diagnose::UNEXPLAINED;
use crate::evidence::{Evidence, ShownFailure};
use crate::score::Score;
use crate::{Clue, Counterexample, Points, ShownMistake, Verdict, verdict_of};
pub use counterexample::Commands;
use notes::Remarks;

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

    pub fn pasted() -> Explanation {
        let reason = "much of the file is the grader's own solver, from the handout";
        let mistake = ShownMistake {
            id: "pasted-solver".to_owned(),
            message: format!(
                "This is not your own work: {reason}. Write your own code, by the method in the task. If you did write it, ask a teacher to look at it."
            ),
            input: None,
            reproduce: None,
        };
        Explanation {
            mistakes: vec![mistake],
            remarks: Remarks { doubt: Some(reason.to_owned()), ..Remarks::default() },
            ..Explanation::bare(Verdict::PastedSolver)
        }
    }

    pub fn no_mark(verdict: Verdict, message: String) -> Explanation {
        Explanation { message: Some(message), ..Explanation::bare(verdict) }
    }
}

pub fn person_needed(reason: &str) -> String {
    format!("This needs a person to mark it: {reason}.")
}

pub fn explain(evidence: &Evidence, score: &Score, commands: &Commands) -> Explanation {
    let mut remarks = notes::remarks(evidence, score);
    let no_mark = |message| Explanation::no_mark(Verdict::GraderError, message);
    let explanation = if let Some(fault) = &evidence.counter_fault {
        no_mark(format!("Only the answers were checked: {fault}"))
    } else if let Some(reason) = &remarks.review {
        no_mark(person_needed(reason))
    } else if score.total == Points::whole(score.max) {
        Explanation::bare(Verdict::Accepted)
    } else {
        let departure = score.method.as_ref().and_then(|method| method.departure);
        let mut explanation = lost_marks(evidence, departure, commands);
        if let Some(slip) = evidence.slip.as_ref().filter(|_| evidence.is_slip_first) {
            explanation.clue = Some(slip::clue(evidence.source, slip));
            let change = &slip.mended.description;
            remarks.suspicions.insert(0, format!("one change mends it: {change}"));
            remarks.mend = Some(change.clone());
        }
        explanation
    };
    Explanation { remarks, ..explanation }
}

fn lost_marks(evidence: &Evidence, departure: Option<Mistake>, commands: &Commands) -> Explanation {
    let mistakes = listed(evidence, departure, commands);
    let Some(ShownFailure { failing: first, .. }) = evidence.failures.first() else {
        return Explanation { mistakes, ..Explanation::bare(Verdict::WrongTechnique) };
    };
    Explanation {
        mistakes,
        counterexample: Some(counterexample::present(evidence, first, commands)),
        clue: evidence.clue.clone(),
        replay: commands.replay(evidence.exercise, first),
        ..Explanation::bare(verdict_of(&first.outcome))
    }
}

/// A failure with no name is listed only beside named ones, so that they do not hide it.
fn listed(
    evidence: &Evidence,
    departure: Option<Mistake>,
    commands: &Commands,
) -> Vec<ShownMistake> {
    let found = &evidence.failures;
    let named = found.iter().filter(|it| it.mistake != UNEXPLAINED).count();
    if departure.is_none() && named == 0 {
        return Vec::new();
    }
    let mut mistakes = Vec::new();
    for ShownFailure { mistake, failing } in found {
        let mut message = mistake.message.to_owned();
        if *mistake == UNEXPLAINED {
            message += &format!(" {}", counterexample::reason(evidence, failing));
        }
        mistakes.push(ShownMistake {
            id: mistake.id.to_owned(),
            message,
            input: Some(evidence.exercise.problem.write(&failing.case.input)),
            reproduce: Some(commands.reproduce(evidence.exercise, failing)),
        });
    }
    if let Some(Mistake { id, message, .. }) = departure
        && mistakes.iter().all(|listed| listed.id != id)
    {
        let (id, message) = (id.to_owned(), message.to_owned());
        mistakes.insert(named, ShownMistake { id, message, input: None, reproduce: None });
    }
    mistakes
}
