//! Times the grader against an earlier commit of it, each in a fresh copy of the project.
//!
//! `cargo run --example benchmark -- --against COMMIT [PART]...`; docs/performance.md has the method.

mod checkout;
mod class;
mod student;

use anyhow::Result;
use clap::{Parser, ValueEnum};

use checkout::Checkout;

#[derive(Parser)]
struct Args {
    /// [default: all]
    #[arg(value_enum)]
    parts: Vec<Part>,
    /// The commit to compare the working tree with
    #[arg(long, value_name = "COMMIT", default_value = "HEAD")]
    against: String,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// The first `grade` in a handout of one lab
    First,
    /// Grading after an edit
    Edit,
    /// `run` on large inputs
    Large,
    /// A class of 400 files, most of them right
    Class,
    /// A class of untidy, broken files
    Untidy,
    /// A class of 4,000 files, against one of 400
    Tenfold,
    /// `cargo test`, once it is built
    Tests,
}

/// The working tree, and the commit that it is compared with.
type Both<'a> = [&'a Checkout; 2];

fn main() -> Result<()> {
    let Args { parts, against } = Args::parse();
    let (now, before) = (Checkout::of_working_tree()?, Checkout::of_commit(&against)?);
    let both = [&now, &before];
    println!("{} cores. Seconds, the baseline's seconds, ratio.", grader::cores());
    println!("The baseline is {against}, unless the line names another.");
    for part in Part::value_variants().iter().filter(|it| parts.is_empty() || parts.contains(it)) {
        match part {
            Part::First => student::first_grade(both)?,
            Part::Edit => student::after_an_edit(both)?,
            Part::Large => student::large_inputs(&now)?,
            Part::Class => class::usual(both)?,
            Part::Untidy => class::untidy(both)?,
            Part::Tenfold => class::tenfold(&now)?,
            Part::Tests => row("cargo test, once built", in_turns(both, 1, time_tests)?),
        }
    }
    Ok(())
}

fn time_tests(checkout: &Checkout) -> Result<f64> {
    checkout.time("cargo test --no-run")?;
    Ok(checkout.time("cargo test")?.seconds)
}

/// The median time in each checkout. They take turns, as a machine's speed drifts.
fn in_turns(
    both: Both,
    rounds: usize,
    time: impl Fn(&Checkout) -> Result<f64>,
) -> Result<[f64; 2]> {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..rounds {
        for (checkout, times) in both.iter().zip(&mut times) {
            times.push(time(checkout)?);
        }
    }
    Ok(times.map(median))
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn row(what: &str, [measured, baseline]: [f64; 2]) {
    println!("{what:58} {measured:8.3} {baseline:8.3} {:7.2}x", measured / baseline);
}
