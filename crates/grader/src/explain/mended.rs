//! What a student is told of a slip that a mended copy proves: its line, and never the change.

use anyhow::Result;
use problem::{CaseResult, Mistake};

use super::failures::{Explained, failures};
use super::general;
use super::grouping::UNEXPLAINED;
use crate::Clue;
use crate::built_file::BuiltFile;
use crate::measure::Measures;
use crate::measure::trials::run_case;
use crate::slip::{Slip, WhatFails};

const SLIP: Mistake = Mistake::new(
    "slip",
    "A small slip on the line in the clue. The grader changed that line in a copy of your file, and this failure went away. Follow the failing input through that line by hand.",
);
const QUOTED_CHARS: usize = 120;
const MOST_QUOTED_LINES: usize = 4;

/// Leaves the failure that the slip causes, and after it only what the copy still gets wrong.
/// Gives false, and changes nothing, if the copy mends none of these failures.
pub fn put_slip_first(file: &BuiltFile, slip: &Slip, found: &mut Vec<Explained>) -> Result<bool> {
    let problem = file.exercise.problem;
    let copy = BuiltFile { source: &slip.source, program: &slip.program, ..*file };
    let remaining = failures(&copy, &slip.measures)?;

    let mut mended = None;
    for (number, Explained { mistake, failing }) in found.iter().enumerate() {
        let is_still_there =
            *mistake != UNEXPLAINED && remaining.iter().any(|it| it.mistake == *mistake);
        if is_still_there || failing.case.kind.is_large() {
            continue;
        }
        let before = CaseResult::of(problem, &failing.trial());
        let after = CaseResult::of(problem, &run_case(&slip.program, problem, &failing.case)?);
        let is_better =
            after == CaseResult::Right || after == CaseResult::HalfRight && before != after;
        if is_better && (slip.what_fails != WhatFails::Answers || before != CaseResult::HalfRight) {
            mended = Some(number);
            break;
        }
    }
    let Some(number) = mended else { return Ok(false) };
    let mut first = found.swap_remove(number);
    if first.mistake == UNEXPLAINED || first.mistake.is_a_guess {
        first.mistake = SLIP;
    }
    *found = vec![first];
    found.extend(remaining);
    Ok(true)
}

/// A copy that only hides a crash still shows that the method works, and so that a guess at the
/// crash's cause is false. The kind of crash is said in its place.
pub fn drop_guesses(file: &BuiltFile, measures: &Measures, found: &mut [Explained]) {
    let problem = file.exercise.problem;
    let rated = measures.rated();
    for Explained { mistake, failing } in found {
        if failing.outcome.result.is_err() && mistake.is_a_guess {
            *mistake = general::mistake(problem, &failing.trial(), &rated).unwrap_or(*mistake);
        }
    }
}

pub fn clue(file: &BuiltFile, slip: &Slip) -> Clue {
    let lines = &slip.mended.lines;
    let mut quotes = Vec::new();
    for &line in lines.iter().take(MOST_QUOTED_LINES) {
        let code = file.source.text.lines().nth(line as usize - 1).unwrap_or_default();
        quotes.push(format!("`{}`", text::one_line(code.trim(), QUOTED_CHARS)));
    }
    quotes.dedup();
    let verb =
        if lines.len() == 1 { "needs one small change" } else { "need the same small change" };
    let message = format!("{} {verb}. The code is now {}", slip.line_names(), quotes.join(" and "));
    Clue { line: Some(lines[0]), message }
}
