//! Whether recording a run for a replay leaves it as it was.

use anyhow::{Result, bail, ensure};
use problems::{Exercise, Group};
use replay::Recorded;
use runner::{Builder, Failure, Mode, Source};

/// A file that compiles must build with its notes too, and end in the same way on the examples.
pub fn examine(
    builder: &Builder,
    exercise: &Exercise,
    source: &Source,
    examples: &Group,
) -> Result<()> {
    let problem = exercise.problem;
    let Ok(plain) = builder.compile(source, problem.glue(), Mode::Counted)? else {
        return Ok(());
    };
    let recorded = match Recorded::build(builder, problem, source)? {
        Ok(recorded) => recorded,
        Err(message) => bail!("it does not build to be recorded: {message}"),
    };
    for case in &examples.cases {
        let expected = plain.run_one(problem.job(&case.input))?.result;
        // A run that meets a limit has no answer to compare, and is slow to repeat.
        if !matches!(expected, Ok(_) | Err(Failure::Panic { .. })) {
            break;
        }
        let run = recorded.run(&case.input)?;
        ensure!(
            run.recording.is_cut || run.result == expected,
            "it gives {expected:?}, but {:?} when recorded",
            run.result
        );
    }
    Ok(())
}
