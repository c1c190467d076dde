//! What an instructor waits for.

use std::time::Instant;

use anyhow::Result;
use problem::Exercise;
use problems::EXERCISES;

use crate::checkout::{Checkout, Cost};
use crate::{Both, in_turns, row};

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

/// Each with its exercise.
type Files = Vec<(&'static Exercise, String)>;

pub fn usual(both: Both) -> Result<()> {
    compare(both, "a class", &mixed(both[0], STUDENTS)?)
}

pub fn untidy(both: Both) -> Result<()> {
    let mut files = Files::new();
    for &exercise in EXERCISES {
        for source in both[0].solutions(exercise, "attempts")? {
            files.push((exercise, source));
        }
    }
    compare(both, "an untidy class", &files)
}

pub fn tenfold(checkout: &Checkout) -> Result<()> {
    let usual = grade(checkout, &mixed(checkout, STUDENTS)?)?;
    let large = grade(checkout, &mixed(checkout, 10 * STUDENTS)?)?;
    row("ten times the class / the class", [large.seconds, usual.seconds]);
    row("  megabytes", [large.megabytes, usual.megabytes]);
    Ok(())
}

fn compare(both: Both, what: &str, files: &Files) -> Result<()> {
    let times = in_turns(both, 1, |checkout| Ok(grade(checkout, files)?.seconds))?;
    row(&format!("{what} of {} files", files.len()), times);
    row("  / one compile of each file", [times[0], compile_each(both[0], files)?]);
    Ok(())
}

fn mixed(checkout: &Checkout, students: usize) -> Result<Files> {
    let mut files = Files::new();
    for &exercise in EXERCISES {
        for student in 0..students {
            let choices =
                checkout.solutions(exercise, &format!("gallery/{}", MIX[student % MIX.len()]))?;
            let source = match choices.into_iter().cycle().nth(student / MIX.len()) {
                Some(source) => source,
                None => checkout.reference(exercise)?,
            };
            // No two are alike, so none is answered from the cache.
            files.push((exercise, format!("{source}\npub const STUDENT: usize = {student};\n")));
        }
    }
    Ok(files)
}

fn grade(checkout: &Checkout, files: &Files) -> Result<Cost> {
    let class = format!("class{}", fastrand::u32(..));
    for exercise in EXERCISES {
        for (student, (_, source)) in files.iter().filter(|(it, _)| it == exercise).enumerate() {
            checkout.write(&format!("{class}/student_{student}_{}.rs", exercise.suffix), source)?;
        }
    }
    let assigned = Vec::from_iter(EXERCISES.iter().map(|exercise| exercise.name)).join(",");
    checkout.time(&format!(
        "cargo xtask grade-class {class} --out {class}-marks --exercise {assigned} --seed 1"
    ))
}

/// The seconds that it takes to make a program of each file, on all cores.
fn compile_each(checkout: &Checkout, files: &Files) -> Result<f64> {
    const RUSTC: &str = "rustc --edition=2024 -Copt-level=1 --out-dir=bare";
    checkout.time(&format!(
        "{RUSTC} crates/puzzles/src/lib.rs --crate-name=puzzles --crate-type=lib"
    ))?;
    let mut names = Vec::new();
    for (number, (exercise, source)) in files.iter().enumerate() {
        let (source, function) = (source.replace("fn main(", "fn own_main("), exercise.function());
        let main = format!("pub fn main() {{ std::hint::black_box({function} as *const ()); }}");
        names.push(format!("bare/file{number}.rs"));
        checkout.write(&names[number], format!("{source}\n{main}"))?;
    }
    let started = Instant::now();
    for build in grader::parallel_map(&names, grader::cores(), |name| {
        checkout.time(&format!("{RUSTC} {name} --extern=puzzles -Lbare"))
    }) {
        build?;
    }
    Ok(started.elapsed().as_secs_f64())
}
