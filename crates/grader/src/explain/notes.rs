//! What a report says beside the mark. None of it costs a point.

use crate::Mend;
use crate::diagnose::general::MANY_PRINTS;
use crate::evidence::Evidence;
use crate::score::Score;

/// More would push the counterexample off the screen.
const SHOWN_WARNINGS: usize = 3;
/// A method with one slip in it gets at least this.
const LOW_MARK_PERCENT: u32 = 45;
const REACHES_OUTSIDE: &str =
    "uses files, other programs or the network, which are all refused when a class is marked";

#[derive(Default)]
pub struct Remarks {
    pub notes: Vec<String>,
    pub suspicions: Vec<String>,
    /// Why the mark cannot stand.
    pub review: Option<String>,
    /// Why it may be far too low.
    pub doubt: Option<String>,
    pub mend: Option<Mend>,
}

pub fn remarks(evidence: &Evidence, score: &Score) -> Remarks {
    let Evidence { source, measures, .. } = evidence;
    let mut remarks = Remarks::default();
    if evidence.has_failed() {
        // A needless `mut` often means a `let` that shadows, but it is also common in sound code.
        let mut warnings: Vec<_> = evidence.warnings.iter().collect();
        warnings.sort_by_key(|warning| warning.message.contains("mutable"));
        for warning in warnings.into_iter().take(SHOWN_WARNINGS) {
            remarks.notes.push(format!(
                "The compiler has a warning for {}:{}: {}",
                source.label, warning.line, warning.message
            ));
        }
    }

    let method = measures.counts.technique.as_ref();
    let prints_much = measures.trials.iter().any(|trial| trial.outcome.usage.prints >= MANY_PRINTS);
    if prints_much && method.is_some_and(|method| method.departure.is_some()) {
        remarks.notes.push("Your code prints a lot. A loop that is there only to print is work too, and it can hide your method. If you have one, remove it and grade again.".to_owned());
    }

    if evidence.reaches_outside {
        remarks.notes.push(format!("Your code {REACHES_OUTSIDE}, so it may not get this mark there. Remove that part before you hand in; `println!` is fine."));
        if evidence.may_be_hindered() {
            remarks.review = Some(format!(
                "the file {REACHES_OUTSIDE}, and that may be why it fails; mark it with that part removed"
            ));
        }
    }

    remarks.suspicions.extend(score.method.as_ref().and_then(|method| method.suspicion.clone()));
    if let Some(reason) = evidence.blind_spot
        && score.total.percent_of(score.max) < LOW_MARK_PERCENT
    {
        let doubt = format!("the grader may have missed work that deserves more, as {reason}");
        remarks.notes.push(format!(
            "This mark may be too low: {reason}. Ask a teacher to look at your file."
        ));
        remarks.suspicions.push(doubt.clone());
        remarks.doubt = Some(doubt);
    }
    if measures.met_the_clock() {
        remarks
            .suspicions
            .push("it was stopped by the clock, so later cases were not run".to_owned());
    }
    remarks
}
