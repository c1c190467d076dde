//! Which of a file's failures a slip causes.

use anyhow::Result;
use problem::{CaseResult, Mistake};

use super::failures;
use super::general;
use super::grouping::UNEXPLAINED;
use crate::built_file::BuiltFile;
use crate::evidence::ShownFailure;
use crate::measure::Measures;
use crate::measure::trials::run_case;
use crate::slip::{Slip, WhatFails};

const SLIP: Mistake = Mistake::new(
    "slip",
    "A small slip on the line in the clue. The grader changed that line in a copy of your file, and this failure went away. Follow the failing input through that line by hand.",
);

/// Leaves the failure that the slip causes, and after it only what the copy still gets wrong.
/// Gives false, and changes nothing, if the copy mends none of these failures.
pub fn put_slip_first(
    file: &BuiltFile,
    slip: &Slip,
    found: &mut Vec<ShownFailure>,
) -> Result<bool> {
    let problem = file.exercise.problem;
    let Ok(program) = file.builds.copy(&slip.source.text)? else { return Ok(false) };
    let copy = BuiltFile { source: &slip.source, program: &program, ..*file };
    let remaining = failures(&copy, &slip.measures)?;

    let mut mended = None;
    for (number, ShownFailure { mistake, failing }) in found.iter().enumerate() {
        let is_still_there =
            *mistake != UNEXPLAINED && remaining.iter().any(|it| it.mistake == *mistake);
        if is_still_there || failing.case.kind.is_large() {
            continue;
        }
        let before = CaseResult::of(problem, &failing.trial());
        let after = CaseResult::of(problem, &run_case(&program, problem, &failing.case)?);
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
pub fn drop_guesses(file: &BuiltFile, measures: &Measures, found: &mut [ShownFailure]) {
    let problem = file.exercise.problem;
    let rated = measures.rated();
    for ShownFailure { mistake, failing } in found {
        if failing.outcome.result.is_err() && mistake.is_a_guess {
            *mistake = general::mistake(problem, &failing.trial(), &rated).unwrap_or(*mistake);
        }
    }
}
