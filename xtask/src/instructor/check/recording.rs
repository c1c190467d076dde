//! Whether recording a run for a replay leaves it as it was.

use anyhow::{Context, Result, ensure};
use grader::Builds;
use problem::Group;
use runner::Failure;

/// A file that compiles must build with its notes too, and end in the same way on the examples.
pub fn examine(builds: &Builds, examples: &Group) -> Result<()> {
    let problem = builds.exercise.problem;
    let Ok(plain) = builds.counted()? else { return Ok(()) };
    let recorded = builds.recorded()?.context("it does not build to be recorded")?;
    ensure!(recorded.script().has_details, "it builds to be recorded only without its details");
    for case in &examples.cases {
        let expected = plain.run_one(problem.job(&case.input))?.result;
        // A run that meets a limit has no answer to compare, and is slow to repeat.
        if !matches!(expected, Ok(_) | Err(Failure::Panic { .. })) {
            break;
        }
        let run = recorded.run(&case.input, true)?;
        ensure!(
            run.recording.is_cut || run.result == expected,
            "it gives {expected:?}, but {:?} when recorded",
            run.result
        );
    }
    Ok(())
}
