//! Keeps solved work out of a handout.

use anyhow::{Result, bail, ensure};
use grader::{Course, Grader, Report, Status};
use problems::{EXERCISES, Exercise};
use runner::{Sandbox, Source};

use super::files::{Contents, decode};

/// A file with this much of a reference is a copy. A template may lend a helper or two.
const COPY_PERCENT: usize = 75;
/// Shorter lines, such as `}`, are in any program.
const LEAST_LINE_LENGTH: usize = 20;

pub fn refuse(course: &Course, chosen: &[&Exercise], contents: &Contents) -> Result<()> {
    let templates = course.templates()?;
    let mut references = Vec::new();
    for exercise in EXERCISES {
        if course.root().join("solutions").join(exercise.name).is_dir() {
            references.push(course.reference_source(exercise)?);
        }
    }

    let is_template =
        |source: &Source| EXERCISES.iter().any(|exercise| !templates.is_started(exercise, source));
    for (file, bytes) in contents {
        // A student's `lib.rs` is a copy of a template, which is looked at under its own name.
        let is_copy = chosen.iter().any(|exercise| *file == Course::exercise_file(exercise));
        if is_copy || !file.starts_with("exercises/") && !file.ends_with(".rs") {
            continue;
        }
        let text = decode(bytes);
        let is_solved = references.iter().any(|reference| is_copied(reference, &text))
            || code_in(file, &text).iter().any(|code| is_attempt(code) && !is_template(code));
        ensure!(
            !is_solved,
            "{file} holds a solution, which must not be handed out; move it into solutions/"
        );
    }

    for exercise in chosen.iter().filter(|exercise| templates.of(exercise) != exercise.template) {
        if let Some(fault) = template_fault(&course.grader(Sandbox::Off, 0)?, exercise)? {
            bail!("{} must not be handed out: {fault}", Course::template_file(exercise));
        }
    }
    Ok(())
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
    } else if checks
        .iter()
        .any(|check| check.name != "examples" && check.score > grader::Points::ZERO)
    {
        // A placeholder answer may pass an example by luck, and nothing else.
        Some(format!("it already scores {score} of {max}; leave the work to a `todo!()`"))
    } else {
        None
    })
}

/// The whole of a file, or a page's code blocks. Those may show a signature or a skeleton.
fn code_in(file: &str, text: &str) -> Vec<Source> {
    let source = |code: &str| Source::decode(file, code.as_bytes());
    if file.ends_with(".md") {
        let blocks = text.split("```").skip(1).step_by(2);
        blocks.filter(|code| code.contains('{') && !code.contains("todo!")).map(source).collect()
    } else {
        vec![source(text)]
    }
}

fn is_attempt(code: &Source) -> bool {
    // Few files have the name at all, and looking for it is far quicker than taking tokens.
    EXERCISES
        .iter()
        .any(|exercise| code.text.contains(exercise.function()) && exercise.is_attempted_in(code))
}

/// Finds a reference even where it is commented out.
fn is_copied(reference: &Source, text: &str) -> bool {
    let code = reference.text.lines().map(str::trim).take_while(|&line| line != "#[cfg(test)]");
    let long_lines: Vec<&str> =
        code.filter(|line| line.len() >= LEAST_LINE_LENGTH && !line.starts_with("//")).collect();
    let copied = long_lines.iter().filter(|&line| text.contains(line)).count();
    copied * 100 > long_lines.len() * COPY_PERCENT
}
