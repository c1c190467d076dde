//! Whether each exercise has all its parts.

use anyhow::Result;
use grader::Course;
use problems::Exercise;
use runner::{Build, Mode, Sandbox, Source};

pub fn faults(course: &Course) -> Result<Vec<String>> {
    let mut faults = Vec::new();
    for exercise in course.exercises() {
        faults.extend(template_fault(course, exercise)?);
    }
    Ok(faults)
}

fn template_fault(course: &Course, exercise: &Exercise) -> Result<Option<String>> {
    let (source, grader) = (course.student_source(exercise)?, course.grader(Sandbox::Off, 0)?);
    // With an item added it counts as started, and so is really marked.
    let touched = Source {
        text: format!("{}\nconst TOUCHED: () = ();", exercise.template),
        ..source.clone()
    };
    let fault = if source.text.replace("\r\n", "\n") != exercise.template.replace("\r\n", "\n") {
        "it is not the template that `reset` restores"
    } else if !matches!(
        grader.workshop().build(&source, exercise.problem.glue(), Mode::Counted)?,
        Build::Ready(_)
    ) {
        "it does not build"
    } else if grader.grade(exercise, &touched).score > 0 {
        "it scores above 0"
    } else {
        return Ok(None);
    };
    Ok(Some(format!("{}: {fault}", source.label)))
}
