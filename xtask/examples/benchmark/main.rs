//! Times the grader against its baselines, in a fresh copy of the project.
//!
//! `cargo run --example benchmark [PART]...`; docs/performance.md has the method.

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
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// The first `grade` in a handout, against installing rustlings
    First,
    /// Grading after an edit
    Edit,
    /// `run` on large inputs
    Large,
    /// A class of 400 files
    Class,
    /// That class, and one of 4,000 files
    Tenfold,
}

fn main() -> Result<()> {
    let parts = Args::parse().parts;
    let wants = |part| parts.is_empty() || parts.contains(&part);
    let checkout = Checkout::new()?;
    println!("{} cores. Seconds, baseline seconds, ratio.", grader::cores());

    checkout.time("cargo xtask grade")?;
    if wants(Part::First) {
        student::first_grade(&checkout)?;
    }
    if wants(Part::Edit) {
        student::after_an_edit(&checkout)?;
    }
    if wants(Part::Large) {
        student::large_inputs(&checkout)?;
    }
    if wants(Part::Class) || wants(Part::Tenfold) {
        let usual = class::against_rustc(&checkout)?;
        if wants(Part::Tenfold) {
            class::tenfold(&checkout, usual)?;
        }
    }
    Ok(())
}

/// Prints a pair of measurements, and gives their ratio.
fn row(what: &str, measured: f64, baseline: f64) -> f64 {
    println!("{what:58} {measured:8.3} {baseline:8.3} {:7.2}x", measured / baseline);
    measured / baseline
}
