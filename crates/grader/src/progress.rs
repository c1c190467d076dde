//! How far a student has come, and which hints help there. Both follow from a finished report, so
//! neither can change a mark.

use problem::{Exercise, Part};

use crate::{Report, Status};

const READ_THE_ERROR: &str = "Fix the first error first, as it often causes the others. docs/rust.md explains the Rust that these exercises need.";
const CHECK_THE_LINE: &str = "The line in the clue needs one small change. Solve the failing input on paper. Then print the values on that line, and compare them with yours.";

/// Each part of the task, and whether it is done.
pub fn parts(report: &Report) -> Vec<(&'static Part, bool)> {
    let Ok(exercise) = problems::named(&report.name) else { return Vec::new() };
    let faulty_parts = faulty_parts(exercise, report);
    let mut parts = Vec::new();
    for (index, part) in exercise.parts.iter().enumerate() {
        let mut checks = report.checks.iter().filter(|check| part.checks.contains(&&*check.name));
        let passes_its_checks = checks.all(|check| check.passed);
        // A right cost fails `correctness` while its route, a later part, is missing.
        let fails_only_later = !faulty_parts.is_empty()
            && faulty_parts.iter().all(|faulty| faulty.is_some_and(|faulty| faulty > index));
        let has_mistake = faulty_parts.contains(&Some(index));
        let is_done = !has_mistake && (passes_its_checks || fails_only_later);
        parts.push((part, is_done || report.status == Status::Passed));
    }
    parts
}

/// The hint for the first mistake, and then those for the parts that are not done.
pub fn hints(exercise: &Exercise, report: &Report) -> Vec<&'static str> {
    let mut hints = Vec::new();
    if report.status == Status::CompileError {
        hints.push(READ_THE_ERROR);
    }
    if let Some(mistake) = &report.mistake {
        hints.extend(exercise.hint_for(&mistake.id));
    }
    if report.mend.is_some() {
        hints.push(CHECK_THE_LINE);
        return hints;
    }
    for (part, is_done) in parts(report) {
        for hint in part.hints {
            if !is_done && !hints.contains(hint) {
                hints.push(hint);
            }
        }
    }
    hints
}

/// For each mistake, the index of the part that it is in, if that is known.
fn faulty_parts(exercise: &Exercise, report: &Report) -> Vec<Option<usize>> {
    let mut faulty_parts = Vec::new();
    for mistake in &report.mistakes {
        let lists_it = |part: &Part| part.mistakes.iter().any(|listed| listed.id == mistake.id);
        faulty_parts.push(exercise.parts.iter().position(lists_it));
    }
    // The first failure may have no name, or a name that no part lists. If the method works, the
    // answer may still show where the mistake is.
    let method_works = report.checks.iter().any(|check| check.name == "technique" && check.passed);
    if let Some(example) = &report.counterexample
        && method_works
        && faulty_parts.first().is_none_or(Option::is_none)
    {
        let explains_it = |part: &Part| (part.explains)(&example.expected, &example.actual);
        let part = exercise.parts.iter().position(explains_it);
        match faulty_parts.first_mut() {
            Some(first) => *first = part,
            None => faulty_parts.push(part),
        }
    }
    faulty_parts
}
