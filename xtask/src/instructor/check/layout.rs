//! Whether each exercise has all its parts.

use std::fs;

use anyhow::{Context, Result, ensure};
use grader::Course;
use problem::{Exercise, Suite};
use problems::EXERCISES;
use runner::Sandbox;

use crate::console;
use crate::instructor::handout::{exercises::PARTS, solved::template_fault};
use crate::instructor::layout::LIST;

const REFERENCE_PARTS: [&str; 2] = ["Cargo.toml", "src/lib.rs"];

/// A missing part is an error, as nothing more can be checked without it.
pub fn faults(course: &Course, exercises: &[&Exercise]) -> Result<Vec<String>> {
    ensure!(
        course.root().join("solutions").is_dir(),
        "this course folder has no reference solutions to check; only the instructor's has"
    );
    let mut missing = unregistered(course)?;
    for exercise in exercises {
        missing.extend(missing_parts(course, exercise));
    }
    ensure!(
        missing.is_empty(),
        "the course lacks some parts; see docs/adding-a-problem.md\n  {}",
        missing.join("\n  ")
    );

    let grader = course.grader(Sandbox::Off, 0)?;
    let mut faults = Vec::new();
    for exercise in exercises.iter().filter(|it| course.exercises().contains(it)) {
        let (name, source) = (exercise.name, course.student_source(exercise)?);
        if !grader.templates().is_untouched(exercise, &source) {
            faults.push(format!(
                "{}: it is not the template; `cargo xtask reset {name}` makes it so",
                source.label
            ));
        }
        if let Some(fault) = template_fault(&grader, exercise)? {
            faults.push(format!("the template of {name}: {fault}"));
        }
        course.own_hints(exercise)?;
        faults.extend(shared_name(exercise));
        faults.extend(unreadable_case(exercise, grader.suite(exercise)));
    }
    Ok(faults)
}

/// The crates that no exercise in `EXERCISES` is named after.
fn unregistered(course: &Course) -> Result<Vec<String>> {
    let mut missing = Vec::new();
    for folder in ["exercises", "solutions"] {
        let children = fs::read_dir(course.root().join(folder));
        for child in children.with_context(|| format!("cannot list {folder}"))? {
            let child = child?;
            let name = child.file_name().display().to_string();
            let is_registered = EXERCISES.iter().any(|exercise| exercise.name == name);
            if !is_registered && child.path().join("Cargo.toml").is_file() {
                missing.push(format!("{folder}/{name} has no entry in `EXERCISES`, in {LIST}"));
            }
        }
    }
    Ok(missing)
}

fn missing_parts(course: &Course, exercise: &Exercise) -> Vec<String> {
    let name = exercise.name;
    let mut parts = REFERENCE_PARTS.map(|part| format!("solutions/{name}/{part}")).to_vec();
    if course.exercises().contains(&exercise) {
        parts.extend(PARTS.map(|part| format!("exercises/{name}/{part}")));
        parts.push(Course::exercise_file(exercise));
    } else {
        console::note(&format!(
            "note: exercises/{name} is missing, so students will not get that exercise"
        ));
    }
    parts.retain(|part| !course.root().join(part).exists());
    let mut missing: Vec<String> = parts.iter().map(|part| format!("{part} is missing")).collect();

    for (folder, package) in [("exercises", name), ("solutions", &format!("{name}-solution"))] {
        let (file, line) = (format!("{folder}/{name}/Cargo.toml"), format!("name = \"{package}\""));
        if fs::read_to_string(course.root().join(&file)).is_ok_and(|text| !text.contains(&line)) {
            missing.push(format!("{file} needs the line `{line}`"));
        }
    }
    missing
}

/// A student must be able to run any case that a report shows.
fn unreadable_case(exercise: &Exercise, suite: &Suite) -> Option<String> {
    let Exercise { name, problem, .. } = exercise;
    suite.named_cases().find_map(|(case_name, case)| {
        let error = problem.parse(&problem.write(&case.input)).err()?;
        Some(format!("{name}: `run` would refuse the case {case_name}: {error}"))
    })
}

/// A handed-in file is matched to its exercise by these words, so no two may share one.
fn shared_name(exercise: &Exercise) -> Option<String> {
    let words = |exercise: &Exercise| [&[exercise.suffix], exercise.aliases].concat();
    EXERCISES.iter().filter(|&&other| other != exercise).find_map(|other| {
        let word = words(exercise).into_iter().find(|word| words(other).contains(word))?;
        Some(format!("{}: `{word}` is a suffix or an alias of {} too", exercise.name, other.name))
    })
}
