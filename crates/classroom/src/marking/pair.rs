//! Two exercises that ask for the same function, one with recursion and one without.

use grader::{Probe, Report};
use problem::{Exercise, NOT_RECURSIVE, RECURSION, Recursion};

/// The places of the recursive exercise and of the other one, if both are among these.
pub fn find(exercises: &[&Exercise]) -> Option<[usize; 2]> {
    let recurses = |exercise: &Exercise| exercise.method.recursion() == Recursion::Required;
    exercises.iter().enumerate().filter(|(_, one)| recurses(one)).find_map(|(first, one)| {
        let is_same = |other: &&Exercise| !recurses(other) && other.function() == one.function();
        Some([first, exercises.iter().position(is_same)?])
    })
}

/// What a student's recursive file and their other one use on the measured grid. Nothing unless
/// each is of its kind, and answers that grid rightly. A mistake on other inputs does not matter.
pub fn measures([recursive, other]: [Option<&Report>; 2]) -> Option<[Probe; 2]> {
    let (recursive, other) = (recursive?, other?);
    if recursive.wrong_technique.as_deref() == Some(NOT_RECURSIVE.id)
        || other.wrong_technique.as_deref() == Some(RECURSION.id)
    {
        return None;
    }
    Some([recursive.probe?, other.probe?])
}

/// Whether each of a student's two files has the method that the other should have.
pub fn is_swapped(reports: [&Report; 2]) -> bool {
    reports.map(|report| report.wrong_technique.as_deref())
        == [Some(NOT_RECURSIVE.id), Some(RECURSION.id)]
}
