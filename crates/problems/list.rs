//! The one list of the problems. Nothing else in the grader names any of them.

use problem::Exercise;

/// In the order that JSON and CSV files list them. Keep each on a line of its own, as a handout
/// leaves out the lines of the problems that are not assigned.
#[rustfmt::skip]
pub static EXERCISES: &[&Exercise] = &[
    &punch_problem::BFS,
    &cylinder_problem::REC,
    &cylinder_problem::ITER,
    &chess_problem::DFS,
];

/// The named exercises in the list's order, or all if none is named.
pub fn chosen(named: &[&Exercise]) -> Vec<&'static Exercise> {
    let mut exercises = EXERCISES.to_vec();
    exercises.retain(|exercise| named.is_empty() || named.contains(exercise));
    exercises
}

/// The exercise of this name, or a message that suggests the nearest.
pub fn named(name: &str) -> Result<&'static Exercise, String> {
    named_or_nearest(name, EXERCISES)
}

/// As [`named`], but the message speaks only of those that are `offered`.
pub fn named_or_nearest(name: &str, offered: &[&Exercise]) -> Result<&'static Exercise, String> {
    // Completing a path in the shell gives `exercises/NAME/`.
    let wanted = name.trim_end_matches(['/', '\\']).rsplit(['/', '\\']).next().unwrap_or(name);
    if let Some(exercise) = EXERCISES.iter().find(|exercise| exercise.name == wanted) {
        return Ok(exercise);
    }
    let typed = wanted.to_lowercase();
    let likeness = |exercise: &Exercise| {
        if exercise.suffix == typed { 1.0 } else { strsim::jaro_winkler(&typed, exercise.name) }
    };
    let nearest = offered.iter().max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
    let mut names: Vec<&str> = offered.iter().map(|exercise| exercise.name).collect();
    names.sort_by_key(|name| suggested_place(name));
    let names = names.join(", ");
    Err(match nearest.filter(|exercise| likeness(exercise) > 0.7) {
        Some(Exercise { name, .. }) => {
            format!("no such exercise; did you mean `{name}`? The exercises are: {names}")
        }
        None => format!("no such exercise. The exercises are: {names}"),
    })
}

/// Sorts exercises, by their names, into the order that is suggested to students.
pub fn suggested_place(name: &str) -> u8 {
    let exercise = EXERCISES.iter().find(|exercise| exercise.name == name);
    exercise.map_or(u8::MAX, |exercise| exercise.difficulty)
}
