//! Says why marks were lost.

mod counterexample;
mod failures;
mod general;
mod grouping;
mod mended;
mod notes;
mod rust_mistakes;
mod shrink;

use anyhow::Result;
use problem::Mistake;

use crate::built_file::BuiltFile;
use crate::measure::Measures;
use crate::report::MEND_PREFIX;
use crate::score::Score;
use crate::slip::Search;
use crate::{Clue, Counterexample, Points, ShownMistake, Verdict, verdict_of};
pub use counterexample::Commands;
use failures::{Explained, failures};
use grouping::UNEXPLAINED;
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

/// `blind_spot` is what the grader could not look at.
pub fn explain(
    file: &BuiltFile,
    measures: &Measures,
    search: &Search,
    score: &Score,
    blind_spot: Option<&str>,
    commands: &Commands,
) -> Result<Explanation> {
    let mut remarks = notes::remarks(file, measures, score, blind_spot);
    let no_mark = |message| Explanation::no_mark(Verdict::GraderError, message);
    let explanation = if let Err(error) = file.program.require_counter() {
        no_mark(format!("Only the answers were checked: {error}"))
    } else if let Some(reason) = &remarks.review {
        no_mark(person_needed(reason))
    } else if score.total == Points::whole(score.max) {
        Explanation::bare(Verdict::Accepted)
    } else {
        let mut found = failures(file, measures)?;
        let mut clue = None;
        if let Search::Found(slip) = search
            && slip.is_certain
            && mended::put_slip_first(file, slip, &mut found)?
        {
            clue = Some(mended::clue(file, slip));
            remarks.suspicions.insert(0, format!("{MEND_PREFIX}{}", slip.mended.description));
        }
        if matches!(search, Search::Found(slip) if !slip.is_certain) {
            mended::drop_guesses(file, measures, &mut found);
        }
        let departure = score.method.as_ref().and_then(|method| method.departure);
        lost_marks(file, &found, clue, departure, commands)?
    };
    Ok(Explanation { remarks, ..explanation })
}

fn lost_marks(
    file: &BuiltFile,
    found: &[Explained],
    proved_clue: Option<Clue>,
    departure: Option<Mistake>,
    commands: &Commands,
) -> Result<Explanation> {
    let mistakes = listed(file, found, departure, commands);
    let Some(Explained { failing: first, .. }) = found.first() else {
        return Ok(Explanation { mistakes, ..Explanation::bare(Verdict::WrongTechnique) });
    };
    let mut clue = proved_clue;
    if clue.is_none()
        && replay::may_have_clue(file.exercise.problem, &first.trial())
        && let Some(recorded) = file.builds.recorded()?
    {
        clue = replay::clue(&recorded, &first.trial())?;
    }
    Ok(Explanation {
        verdict: verdict_of(&first.outcome),
        message: None,
        mistakes,
        counterexample: Some(counterexample::present(file, first, commands)?),
        clue,
        replay: commands.replay(file.exercise, first),
        remarks: Remarks::default(),
    })
}

/// A failure with no name is listed only beside named ones, so that they do not hide it.
fn listed(
    file: &BuiltFile,
    found: &[Explained],
    departure: Option<Mistake>,
    commands: &Commands,
) -> Vec<ShownMistake> {
    let named = found.iter().filter(|it| it.mistake != UNEXPLAINED).count();
    if departure.is_none() && named == 0 {
        return Vec::new();
    }
    let mut mistakes = Vec::new();
    for Explained { mistake, failing } in found {
        let mut message = mistake.message.to_owned();
        if *mistake == UNEXPLAINED {
            message += &format!(" {}", counterexample::reason(file, failing));
        }
        mistakes.push(ShownMistake {
            id: mistake.id.to_owned(),
            message,
            input: Some(file.exercise.problem.write(&failing.case.input)),
            reproduce: Some(commands.reproduce(file.exercise, failing)),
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
