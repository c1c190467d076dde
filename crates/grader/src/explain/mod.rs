//! Says why marks were lost. It runs nothing.

mod counterexample;
mod notes;
mod pieces;
mod slip;

use problem::Mistake;
use problem::pieces::{Findings, ShownPiece};

use crate::diagnose::UNEXPLAINED;
use crate::evidence::{Evidence, ShownFailure};
use crate::report::PASTED_SOLVER;
use crate::score::Score;
use crate::{Clue, Counterexample, Points, Rubric, ShownMistake, ShownPart, Verdict, verdict_of};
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
    pub pieces: Vec<ShownPiece>,
    pub parts: Vec<ShownPart>,
    pub to_fix: Vec<String>,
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
            pieces: Vec::new(),
            parts: Vec::new(),
            to_fix: Vec::new(),
            replay: None,
            remarks: Remarks::default(),
        }
    }

    pub fn pasted() -> Explanation {
        let reason = "much of the file is the grader's own solver, from the handout";
        let mistake = ShownMistake {
            id: PASTED_SOLVER.to_owned(),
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

pub fn explain(
    evidence: &Evidence,
    findings: &Findings,
    score: &Score,
    rubric: Rubric,
    commands: &Commands,
) -> Explanation {
    let mut remarks = notes::remarks(evidence, score);
    let no_mark = |message| Explanation::no_mark(Verdict::GraderError, message);
    let departure = score.method.as_ref().and_then(|method| method.departure);
    let mut explanation = if let Some(fault) = &evidence.counter_fault {
        no_mark(format!("Only the answers were checked: {fault}"))
    } else if let Some(reason) = &remarks.review {
        no_mark(person_needed(reason))
    } else if score.total == Points::whole(score.max) {
        Explanation::bare(Verdict::Accepted)
    } else {
        let mut explanation = lost_marks(evidence, findings, departure, commands);
        if let Some(slip) = evidence.slip.as_ref().filter(|_| evidence.is_slip_first) {
            explanation.clue = Some(slip::clue(evidence.source, slip));
            let mend = slip::mend(slip, rubric);
            remarks.suspicions.insert(0, mend.for_instructor());
            remarks.mend = Some(mend);
        }
        explanation
    };
    if explanation.message.is_none() {
        pieces::add_pieces(&mut explanation, evidence, findings, departure);
    }
    Explanation { remarks, ..explanation }
}

fn lost_marks(
    evidence: &Evidence,
    findings: &Findings,
    departure: Option<Mistake>,
    commands: &Commands,
) -> Explanation {
    let mistakes = listed(evidence, findings, departure, commands);
    let Some(ShownFailure { failing: first, .. }) = evidence.failures.first() else {
        return Explanation { mistakes, ..Explanation::bare(Verdict::WrongTechnique) };
    };
    Explanation {
        mistakes,
        counterexample: Some(counterexample::present(evidence, first, commands)),

        replay: commands.replay(evidence.exercise, first),
        ..Explanation::bare(verdict_of(&first.outcome))
    }
}

/// A failure with no name is listed only beside named ones, so that they do not hide it.
fn listed(
    evidence: &Evidence,
    findings: &Findings,
    departure: Option<Mistake>,
    commands: &Commands,
) -> Vec<ShownMistake> {
    let (mut mistakes, mut named) = (Vec::<ShownMistake>::new(), 0);
    for ShownFailure { mistake, failing } in &evidence.failures {
        let (id, message) =
            match pieces::with_words_of_a_piece(evidence, findings, *mistake, &mistakes) {
                Some(words) => words,
                None if *mistake == UNEXPLAINED => (
                    mistake.id,
                    format!("{} {}", mistake.message, counterexample::reason(evidence, failing)),
                ),
                None => (mistake.id, mistake.message.to_owned()),
            };
        if mistakes.iter().any(|earlier| earlier.id == id) {
            continue;
        }
        named += usize::from(id != UNEXPLAINED.id);
        mistakes.push(ShownMistake {
            id: id.to_owned(),
            message,
            input: Some(evidence.exercise.problem.write(&failing.case.input)),
            reproduce: Some(commands.reproduce(evidence.exercise, failing)),
        });
    }
    if departure.is_none() && named == 0 {
        return Vec::new();
    }
    if let Some(mistake @ Mistake { id, message, .. }) = departure
        && mistakes.iter().all(|listed| listed.id != id)
    {
        let words = pieces::with_words_of_a_piece(evidence, findings, mistake, &mistakes);
        let (id, message) = (id.to_owned(), words.map_or(message.to_owned(), |(_, words)| words));
        mistakes.insert(named, ShownMistake { id, message, input: None, reproduce: None });
    }
    mistakes
}
