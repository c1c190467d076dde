//! What an instructor waits for.

use std::time::Instant;

use anyhow::Result;
use problems::{EXERCISES, Exercise};

use crate::checkout::{Checkout, Cost};
use crate::row;

const STUDENTS: usize = 100;
/// The verdicts of ten students. Where the gallery has no such file, it is the reference.
const MIX: [&str; 10] = [
    "reference",
    "reference",
    "reference",
    "reference",
    "accepted",
    "wrong-answer",
    "wrong-answer",
    "panic",
    "too-many-steps",
    "wrong-technique",
];

pub fn against_rustc(checkout: &Checkout) -> Result<Cost> {
    let (files, graded) = grade(checkout, STUDENTS)?;
    checkout.time("rustc crates/puzzles/src/lib.rs --crate-name=puzzles --crate-type=lib --edition=2024 -Copt-level=1 --out-dir=bare")?;
    for (kind, what) in [("bin", "a program"), ("lib", "a library")] {
        for (file, exercise, source) in &files {
            let main = format!(
                "pub fn main() {{ std::hint::black_box({} as *const ()); }}",
                exercise.function()
            );
            checkout.write(
                &format!("bare/{file}"),
                format!("{}\n{main}", source.replace("fn main(", "fn own_main(")),
            )?;
        }
        let started = Instant::now();
        let builds = grader::parallel_map(&files, grader::cores(), |(file, ..)| {
            checkout.time(&format!("rustc bare/{file} -Copt-level=1 --edition=2024 --crate-type={kind} --extern=puzzles -Lbare --out-dir=bare/{kind}"))
        });
        builds.into_iter().try_for_each(|build| build.map(drop))?;
        row(
            &format!("grade-class, {} files / rustc, each as {what}", files.len()),
            graded.seconds,
            started.elapsed().as_secs_f64(),
        );
    }
    Ok(graded)
}

pub fn tenfold(checkout: &Checkout, usual: Cost) -> Result<()> {
    let (_, graded) = grade(checkout, 10 * STUDENTS)?;
    row("grade-class, ten times the class / the class", graded.seconds, usual.seconds);
    row("  megabytes", graded.megabytes, usual.megabytes);
    Ok(())
}

/// Its name, its exercise and its text.
type File = (String, &'static Exercise, String);

fn grade(checkout: &Checkout, students: usize) -> Result<(Vec<File>, Cost)> {
    let mut files = Vec::new();
    for &exercise in EXERCISES {
        for student in 0..students {
            let choices = checkout.gallery(exercise, MIX[student % MIX.len()])?;
            let source = choices
                .into_iter()
                .cycle()
                .nth(student / MIX.len())
                .map_or_else(|| checkout.reference(exercise), Ok)?;
            let (file, source) = (
                format!("student_{student}_{}.rs", exercise.suffix),
                format!("{source}\npub const STUDENT: usize = {student};\n"),
            );
            checkout.write(&format!("class{students}/{file}"), &source)?;
            files.push((file, exercise, source));
        }
    }
    let assigned = Vec::from_iter(EXERCISES.iter().map(|exercise| exercise.name)).join(",");
    let command = format!(
        "cargo xtask grade-class class{students} --out marks{students} --exercise {assigned} --seed 1"
    );
    Ok((files, checkout.time(&command)?))
}
