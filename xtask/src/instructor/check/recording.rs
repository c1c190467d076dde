//! Whether recording a run for a replay leaves it as it was.

use anyhow::Result;
use grader::Course;
use grader::replay::Recorded;
use problems::{EXERCISES, Exercise, Grid};
use runner::{Build, Failure, Mode, Sandbox, Source, Workshop};

/// What recording does to these files that it must not: each one that compiles must build with
/// its notes, and end in the same way on the exercise's examples.
pub fn faults(course: &Course, sources: &[(&Exercise, Source)]) -> Result<Vec<String>> {
    let workshop = course.workshop(Sandbox::Off)?;
    let examples: Vec<_> = EXERCISES.iter().map(|&it| (it, it.suite(0).examples)).collect();
    let faults = grader::parallel_map(sources, grader::cores(), |(exercise, source)| {
        let cases =
            examples.iter().filter(|(it, _)| it == exercise).flat_map(|(_, group)| &group.cases);
        let fault = fault(&workshop, exercise, source, cases.map(|case| &case.input))?;
        Ok(fault.map(|fault| format!("{}: {fault}", source.label)))
    });
    faults.into_iter().filter_map(Result::transpose).collect()
}

fn fault<'a>(
    workshop: &Workshop,
    exercise: &Exercise,
    source: &Source,
    inputs: impl Iterator<Item = &'a Grid>,
) -> Result<Option<String>> {
    let problem = exercise.problem;
    let Build::Ready(plain) = workshop.build(source, problem.glue(), Mode::Counted)? else {
        return Ok(None);
    };
    let recorded = match Recorded::build(workshop, problem, source)? {
        Ok(recorded) => recorded,
        Err(message) => return Ok(Some(format!("it does not build to be recorded: {message}"))),
    };
    for input in inputs {
        let expected = plain.run_one(grader::graded_job(problem, input))?.result;
        // A run that meets a limit has no answer to compare, and is slow to repeat.
        if !matches!(expected, Ok(_) | Err(Failure::Panic { .. })) {
            break;
        }
        let run = recorded.run(input)?;
        if !run.recording.is_cut && run.result != expected {
            return Ok(Some(format!("it gives {expected:?}, but {:?} when recorded", run.result)));
        }
    }
    Ok(None)
}
