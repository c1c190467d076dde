//! What a student waits for.

use anyhow::Result;
use fastrand::Rng;
use grader::Course;
use problems::{CYLINDER_ITER, EXERCISES, Exercise, random_cylinder};

use crate::checkout::Checkout;
use crate::row;

pub fn first_grade(checkout: &Checkout) -> Result<()> {
    checkout.time("cargo xtask handout --out handout.zip")?;
    let [first, install] = medians(3, || {
        let handout = Checkout::unpacked(&checkout.path("handout.zip"))?;
        let install = "cargo install rustlings@6.5.0 --locked --force --root installed";
        Ok([handout.time("cargo xtask grade")?.seconds, checkout.time(install)?.seconds])
    })?;
    row("first grade in a handout / cargo install rustlings", first, install);
    Ok(())
}

pub fn after_an_edit(checkout: &Checkout) -> Result<()> {
    let mut product = 1.0;
    let mut wrong_files = Vec::new();
    for exercise in EXERCISES {
        let (name, reference) = (exercise.name, checkout.reference(exercise)?);
        let [correct, unchanged, rustlings] = medians(7, || {
            let correct = edit_and_grade(checkout, exercise, &reference)?;
            let unchanged = checkout.time(&format!("cargo xtask grade {name}"))?.seconds;
            let mut rustlings = 0.0;
            for step in ["build", "test --lib", "clippy --profile test"] {
                rustlings += checkout.time(&format!("cargo {step} --package {name}"))?.seconds;
            }
            Ok([correct, unchanged, rustlings])
        })?;
        product *= row(&format!("{name}: correct / build, test and clippy"), correct, rustlings);
        row("  unchanged / correct", unchanged, correct);

        let endless = format!("{} {{ loop {{}} }}", exercise.problem.glue().signature);
        let kinds = [
            ("wrong", checkout.gallery(exercise, "wrong-answer")?),
            ("too slow", checkout.gallery(exercise, "too-many-steps")?),
            ("endless", vec![endless]),
        ];
        for (kind, sources) in kinds.iter().filter(|(_, sources)| !sources.is_empty()) {
            // A machine's speed drifts, so each file takes turns with the correct one.
            let mut pairs = Vec::new();
            for source in sources {
                let grade = |source| edit_and_grade(checkout, exercise, source);
                pairs.push(medians(3, || Ok([grade(source)?, grade(&reference)?]))?);
            }
            if *kind == "wrong" {
                wrong_files.extend(&pairs);
            }
            sort_by_ratio(&mut pairs);
            let [middle, slowest] = [pairs[pairs.len() / 2], pairs[pairs.len() - 1]];
            row(&format!("  {kind} / correct, median of {}", pairs.len()), middle[0], middle[1]);
            if pairs.len() > 1 {
                row("    the slowest of them", slowest[0], slowest[1]);
            }
        }
    }
    sort_by_ratio(&mut wrong_files);
    let [wrong, correct] = wrong_files[wrong_files.len() / 2];
    row(&format!("wrong / correct, median of all {}", wrong_files.len()), wrong, correct);
    let longest = wrong_files.iter().map(|pair| pair[0]).fold(0.0, f64::max);
    println!("the longest that a wrong file takes: {longest:.1} s");
    println!(
        "correct / build, test and clippy, geometric mean: {:.2}x",
        product.powf(1.0 / EXERCISES.len() as f64)
    );
    Ok(())
}

fn sort_by_ratio(pairs: &mut [[f64; 2]]) {
    pairs.sort_by(|one, other| (one[0] / one[1]).total_cmp(&(other[0] / other[1])));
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

/// No two edits are alike, so none is answered from the cache.
fn edit_and_grade(checkout: &Checkout, exercise: &Exercise, source: &str) -> Result<f64> {
    let edited = format!("{source}\npub const EDIT: u64 = {};\n", fastrand::u64(..));
    checkout.write(&Course::exercise_file(exercise), edited)?;
    Ok(checkout.time(&format!("cargo xtask grade {}", exercise.name))?.seconds)
}

/// The median of each time that a round gives.
fn medians<const N: usize>(
    rounds: usize,
    round: impl Fn() -> Result<[f64; N]>,
) -> Result<[f64; N]> {
    let mut times = (0..rounds).map(|_| round()).collect::<Result<Vec<_>>>()?;
    Ok(std::array::from_fn(|index| {
        times.sort_by(|one, other| one[index].total_cmp(&other[index]));
        times[rounds / 2][index]
    }))
}
