//! What a student waits for.

use anyhow::{Context, Result};
use grader::Course;
use problem::Exercise;
use problems::EXERCISES;

use crate::checkout::Checkout;
use crate::{Both, in_turns, median, row};

pub fn first_grade(both: Both) -> Result<()> {
    for Exercise { name, .. } in EXERCISES {
        let times = in_turns(both, 3, |checkout| {
            checkout.time(&format!("cargo xtask handout --exercise {name} --out lab.zip"))?;
            let handout = Checkout::unpacked(&checkout.path("lab.zip"))?;
            Ok(handout.time("cargo xtask grade")?.seconds)
        })?;
        row(&format!("the first grade in a handout of {name}"), times);
    }
    Ok(())
}

pub fn after_an_edit(both: Both) -> Result<()> {
    for exercise in EXERCISES {
        let reference = both[0].reference(exercise)?;
        let times = in_turns(both, 7, |checkout| edit_and_grade(checkout, exercise, &reference))?;
        row(&format!("a right file for {}", exercise.name), times);
    }
    for folder in ["gallery/wrong-answer", "gallery/too-many-steps", "attempts"] {
        let (mut now, mut before) = (Vec::new(), Vec::new());
        for exercise in EXERCISES {
            for source in both[0].solutions(exercise, folder)? {
                let times = in_turns(both, 1, |it| edit_and_grade(it, exercise, &source))?;
                now.push(times[0]);
                before.push(times[1]);
            }
        }
        let worst = [&now, &before].map(|times| times.iter().copied().fold(0.0, f64::max));
        row(&format!("{} files in {folder}: the median", now.len()), [now, before].map(median));
        row("  the slowest", worst);
    }
    Ok(())
}

pub fn large_inputs(checkout: &Checkout) -> Result<()> {
    let contest = EXERCISES.iter().find_map(|exercise| exercise.contest());
    let contest = contest.context("no problem makes inputs of any size")?;
    let Exercise { name, problem, .. } = contest.iterative.exercise;
    let cost = |side: usize| {
        checkout.write("large.txt", problem.write(&(contest.input)((side, side))))?;
        checkout.time(&format!("cargo xtask run {name} large.txt --solutions"))
    };
    let [small, middle, large] = [cost(200)?, cost(1_000)?, cost(2_000)?];
    for (cells, other) in [("100", small), ("4", middle)] {
        let what = format!("run on 2,000 x 2,000 / {cells} times fewer cells");
        row(&what, [large.seconds, other.seconds]);
        row("  megabytes", [large.megabytes, other.megabytes]);
    }
    Ok(())
}

/// No two edits are alike, so none is answered from the cache.
fn edit_and_grade(checkout: &Checkout, exercise: &Exercise, source: &str) -> Result<f64> {
    let edited = format!("{source}\npub const EDIT: u64 = {};\n", fastrand::u64(..));
    checkout.write(&Course::exercise_file(exercise), edited)?;
    Ok(checkout.time(&format!("cargo xtask grade {}", exercise.name))?.seconds)
}
