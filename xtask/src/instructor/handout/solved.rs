//! Keeps solved work out of a handout.

use anyhow::{Result, bail, ensure};
use grader::{Course, Grader, Points, Report, Status, Wording};
use problem::Exercise;
use problems::EXERCISES;
use runner::{Sandbox, Source};

use super::files::{Contents, decode};
use super::functions::{function, items, loose_tokens, uncommented, without_todos};
use super::markdown;

/// A file with this much of a reference is a copy. A template may lend a helper or two.
const COPY_PERCENT: usize = 65;
/// A finished function of this many tokens is an attempt, even if it does not work as it stands.
const LEAST_ATTEMPT: usize = 50;
/// Code that keeps this much of `correctness` has right answers.
const LEAST_PERCENT_CORRECT: u32 = 40;

/// Nothing is handed out unless each reference gets full marks, and no file holds a solution.
pub fn refuse(course: &Course, chosen: &[&Exercise], contents: &Contents) -> Result<()> {
    let grader = course.grader(Sandbox::Off, 0)?.cached_in(course.cache_folder());
    let mut references = Vec::new();
    for exercise in EXERCISES {
        if chosen.contains(exercise) || course.root().join("solutions").join(exercise.name).is_dir()
        {
            references.push((*exercise, course.reference_source(exercise)?));
        }
    }
    let assigned =
        Vec::from_iter(references.iter().filter(|(exercise, _)| chosen.contains(exercise)));
    for report in
        grader::parallel_map(&assigned, grader::cores(), |(it, source)| grader.grade(it, source))
    {
        let Report { name, file, score, max, .. } = &report;
        ensure!(
            report.status == Status::Passed,
            "{file} gets {score} of {max}, so students may not be able to get full marks. `cargo xtask grade {name} --solutions` shows why"
        );
    }

    for exercise in chosen.iter().filter(|it| grader.templates().of(it) != it.template) {
        if let Some(fault) = template_fault(&grader, exercise)? {
            bail!("{} must not be handed out: {fault}", Course::template_file(exercise));
        }
    }

    let grader = grader.with_standard_rubric();
    let wordings = Vec::from_iter(references.iter().map(|(_, source)| wording_of(source)));
    let files = Vec::from_iter(contents);
    let found = grader::parallel_map(&files, grader::cores(), |(file, bytes)| {
        holds_solution(&grader, &wordings, file, bytes)
    });
    for ((file, _), is_solved) in files.iter().zip(found) {
        ensure!(
            !is_solved?,
            "{file} holds a solution, which must not be handed out; move it into solutions/"
        );
    }
    Ok(())
}

/// Without its comments and its tests.
fn wording_of(reference: &Source) -> Wording {
    let code = reference.text.split("#[cfg(test)]").next().unwrap_or_default();
    let lines = Vec::from_iter(code.lines().filter_map(|line| line.split("//").next()));
    Wording::of(&loose_tokens(&lines.join("\n")))
}

/// Every file is looked at in this one way, wherever it is.
fn holds_solution(
    grader: &Grader,
    references: &[Wording],
    file: &str,
    bytes: &[u8],
) -> Result<bool> {
    let text = decode(bytes);
    // It is a picture or the like.
    if text.contains('\0') {
        return Ok(false);
    }
    // The grader needs its oracles, and it knows a copy of one.
    if EXERCISES.iter().any(|exercise| exercise.problem.solver_source() == Some(&text)) {
        return Ok(false);
    }
    let mut readings = vec![uncommented(&text)];
    if file.ends_with(".md") {
        readings.push(uncommented(&markdown::code(&text)));
    }
    for code in readings {
        let wording = Wording::of(&loose_tokens(&code));
        if references.iter().any(|it| it.length_in(&wording) * 100 > it.length() * COPY_PERCENT) {
            return Ok(true);
        }
        let items = items(&code);
        for exercise in EXERCISES {
            let (_, types) = function(exercise.problem.signature()).expect("it is a signature");
            // This only saves time, as few items name every type.
            for item in items.iter().filter(|item| types.iter().all(|name| item.contains(name))) {
                if is_solution(grader, exercise, item, &items)? {
                    return Ok(true);
                }
            }
        }
    }
    Ok(false)
}

/// Tries an item that could be the exercise's function, under any name, beside all the `items`.
fn is_solution(
    grader: &Grader,
    exercise: &Exercise,
    item: &String,
    items: &[String],
) -> Result<bool> {
    let (entry, wanted) = function(exercise.problem.signature()).expect("it is a signature");
    let Some((name, _)) = function(item).filter(|(_, types)| *types == wanted) else {
        return Ok(false);
    };
    // A template may end in a placeholder, and have no `todo!()`.
    let is_open =
        item.contains("todo!") || uncommented(grader.templates().of(exercise)).contains(item);
    if name == entry && !is_open && loose_tokens(item).len() >= LEAST_ATTEMPT {
        return Ok(true);
    }
    let code = without_todos(item);
    // Only a signature and an empty body are left.
    if loose_tokens(&code).ends_with(&[wanted[wanted.len() - 1], "{", "}"]) {
        return Ok(false);
    }

    // A page may leave out the imports, and may show a function twice.
    let mut imports = "use std::collections::*;".to_owned();
    for path in exercise.problem.signature().split("puzzles::").skip(1) {
        imports += &format!(" use puzzles::{}::*;", path.split("::").next().unwrap_or_default());
    }
    let mut trial = format!("mod found {{ {imports}\npub {}", code.trim_start_matches("pub "));
    let mut added = vec![name];
    for other in items.iter().rev() {
        let key = function(other).map_or(other.as_str(), |(name, _)| name);
        if !added.contains(&key) && key != entry {
            trial += &without_todos(other);
            added.push(key);
        }
    }
    trial += &format!("}}\npub use found::{name} as {entry};\n");
    let report = grader.grade(exercise, &Source::decode("found.rs", trial.as_bytes()));
    if let (Status::GraderError, Some(message)) = (report.status, &report.message) {
        bail!("cannot try the code in a file: {message}");
    }
    let mut correctness = report.checks.iter().filter(|check| check.name == "correctness");
    Ok(correctness.any(|check| check.score.percent_of(check.max) >= LEAST_PERCENT_CORRECT))
}

/// Why students cannot start from an exercise's template, if they cannot.
pub fn template_fault(grader: &Grader, exercise: &Exercise) -> Result<Option<String>> {
    // With an item added it counts as started, and so is really marked.
    let touched = format!("{}\nconst _: () = ();\n", grader.templates().of(exercise));
    let Report { status, score, max, checks, message, .. } =
        grader.grade(exercise, &Source::decode("template.rs", touched.as_bytes()));
    let message = message.unwrap_or_default();
    ensure!(
        status != Status::GraderError,
        "cannot try the template of {}: {message}",
        exercise.name
    );
    Ok(if status == Status::CompileError {
        Some(format!("it does not compile.\n{message}"))
    } else if checks.iter().any(|check| check.name != "examples" && check.score > Points::ZERO) {
        // A placeholder answer may pass an example by luck, and nothing else.
        Some(format!("it already scores {score} of {max}; leave the work to a `todo!()`"))
    } else {
        None
    })
}
