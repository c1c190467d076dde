//! What a student waits for.

use anyhow::Result;
use fastrand::Rng;
use grader::Course;
use problems::{CYLINDER_ITER, EXERCISES, Exercise, random_cylinder};

use crate::checkout::Checkout;
use crate::row;

const ROUNDS: usize = 7;

pub fn after_an_edit(checkout: &Checkout) -> Result<()> {
    let mut product = 1.0;
    for exercise in EXERCISES {
        let (name, reference) = (exercise.name, checkout.reference(exercise)?);
        let mut rounds = Vec::new();
        for round in 0..ROUNDS {
            let correct = edit_and_grade(checkout, exercise, &reference, round)?;
            let unchanged = checkout.time(&format!("cargo xtask grade {name}"))?.seconds;
            let mut rustlings = 0.0;
            for step in ["build", "test --lib", "clippy --profile test"] {
                rustlings += checkout.time(&format!("cargo {step} --package {name}"))?.seconds;
            }
            rounds.push([correct, unchanged, rustlings]);
        }
        let [correct, unchanged, rustlings] =
            [0, 1, 2].map(|index| median(rounds.iter().map(|round| round[index]).collect()));
        product *= row(&format!("{name}: correct / build, test and clippy"), correct, rustlings);
        row("  unchanged / correct", unchanged, correct);

        let endless = format!("{} {{ loop {{}} }}", exercise.problem.glue().signature);
        let kinds = [
            ("wrong", checkout.gallery(exercise, "wrong-answer")?),
            ("too slow", checkout.gallery(exercise, "too-many-steps")?),
            ("endless", vec![endless]),
        ];
        for (kind, sources) in kinds.iter().filter(|(_, sources)| !sources.is_empty()) {
            let timed = |source: &String| -> Result<f64> {
                Ok(median(
                    (0..3)
                        .map(|round| edit_and_grade(checkout, exercise, source, round))
                        .collect::<Result<_>>()?,
                ))
            };
            let times: Vec<f64> = sources.iter().map(timed).collect::<Result<_>>()?;
            let slowest = times.iter().copied().fold(0.0, f64::max);
            row(&format!("  {kind} / correct, median of {}", times.len()), median(times), correct);
            if sources.len() > 1 {
                row("    the slowest of them", slowest, correct);
            }
        }
    }
    println!(
        "correct / build, test and clippy, geometric mean: {:.2}x",
        product.powf(1.0 / EXERCISES.len() as f64)
    );
    Ok(())
}

pub fn large_inputs(checkout: &Checkout) -> Result<()> {
    let cost = |side: usize| {
        let grid = random_cylinder(&mut Rng::with_seed(0), side, side, -999..=999);
        checkout.write("large.txt", CYLINDER_ITER.problem.write(&grid))?;
        checkout.time("cargo xtask run cylinder-dp-iter large.txt --solutions")
    };
    cost(1)?; // Builds the harness, if nothing has yet.
    let [small, middle, large] = [cost(200)?, cost(1_000)?, cost(2_000)?];
    for (cells, other) in [("100", small), ("4", middle)] {
        row(
            &format!("run on 2,000 x 2,000 / {cells} times fewer cells"),
            large.seconds,
            other.seconds,
        );
        row("  megabytes", large.megabytes, other.megabytes);
    }
    Ok(())
}

fn edit_and_grade(
    checkout: &Checkout,
    exercise: &Exercise,
    source: &str,
    round: usize,
) -> Result<f64> {
    checkout.write(
        &Course::exercise_file(exercise),
        format!("{source}\npub const EDIT: usize = {round};\n"),
    )?;
    Ok(checkout.time(&format!("cargo xtask grade {}", exercise.name))?.seconds)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
