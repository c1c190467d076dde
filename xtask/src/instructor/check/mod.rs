//! `check`: the author's proof that the marks are right.

mod layout;

use std::fs;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result};
use grader::{Course, Grader, Verdict};
use problems::{EXERCISES, Exercise};
use runner::{Sandbox, Source};

use crate::console::{self, Exit};

/// The budgets must clear every valid style four times over.
const MOST_BUDGET_PERCENT: u64 = 25;

#[derive(clap::Args)]
pub struct Args {
    /// Mark everything with the seeds from 0 up to this one, exclusive
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,
}

/// A reference or a gallery solution, and the verdict that it must get.
struct Specimen {
    exercise: &'static Exercise,
    source: Source,
    verdict: String,
}

pub fn run(course: &Course, args: &Args) -> Result<Exit> {
    let mut specimens = Vec::new();
    let mut faults = layout::faults(course)?;
    for &exercise in EXERCISES {
        specimens.push(Specimen {
            exercise,
            source: course.reference_source(exercise)?,
            verdict: Verdict::Accepted.name(),
        });
        specimens.extend(gallery(course, exercise)?);
    }

    let (done, total) = (AtomicUsize::new(0), specimens.len().saturating_mul(args.seeds as usize));
    let mut heaviest = (0, "");
    for seed in 0..args.seeds {
        let grader = course.grader(Sandbox::Off, seed)?;
        let results = grader::parallel_map(&specimens, grader::cores(), |specimen| {
            let result = examine(&grader, specimen);
            console::progress("Checking", done.fetch_add(1, Ordering::Relaxed) + 1, total);
            result
        });
        for (specimen, result) in specimens.iter().zip(results) {
            match result {
                Ok(budget_percent) => {
                    heaviest = heaviest.max((budget_percent, &specimen.source.label))
                }
                Err(fault) => {
                    faults.push(format!("{}, seed {seed}: {fault}", specimen.source.label))
                }
            }
        }
    }

    faults.iter().try_for_each(|fault| console::print(&format!("FAIL {fault}\n")))?;
    let (solutions, seeds) =
        (text::count(specimens.len(), "solution"), text::count(args.seeds as usize, "seed"));
    console::print(&format!(
        "{solutions} on {seeds}, and {}: {}.\n",
        text::count(EXERCISES.len(), "template"),
        text::count(faults.len(), "fault")
    ))?;
    console::print(&format!(
        "The slowest valid style takes {}% of a budget: {}\n",
        heaviest.0, heaviest.1
    ))?;
    Ok(if faults.is_empty() { Exit::Success } else { Exit::Failure })
}

/// The files `gallery/VERDICT/NAME.rs`.
fn gallery(course: &Course, exercise: &'static Exercise) -> Result<Vec<Specimen>> {
    let names_in = |folder: &str| -> Result<Vec<String>> {
        let path = course.root().join("solutions").join(exercise.name).join(folder);
        let entries = fs::read_dir(&path).with_context(|| {
            format!("cannot list {}; see docs/adding-a-problem.md", path.display())
        })?;
        let mut names: Vec<String> = entries
            .flatten()
            .map(|entry| entry.file_name().to_string_lossy().into_owned())
            .filter(|name| !name.starts_with('.'))
            .collect();
        names.sort();
        Ok(names)
    };
    let mut specimens = Vec::new();
    for verdict in names_in("gallery")? {
        for file in names_in(&format!("gallery/{verdict}"))? {
            let source = course.solution_file(exercise, &format!("gallery/{verdict}/{file}"))?;
            specimens.push(Specimen { exercise, source, verdict: verdict.clone() });
        }
    }
    Ok(specimens)
}

/// Gives the share of a budget that a valid solution takes, or what is amiss.
fn examine(
    grader: &Grader,
    Specimen { exercise, source, verdict }: &Specimen,
) -> Result<u64, String> {
    let report = grader.grade(exercise, source);
    let stated =
        |key: &str| source.text.lines().find_map(|line| line.strip_prefix(key)).map(str::trim);
    let (wanted, named) =
        (stated("//! mistake:"), report.mistake.as_ref().map(|mistake| mistake.id.as_str()));
    let most = stated("//! score at most:").and_then(|most| most.parse().ok()).unwrap_or(u32::MAX);

    if report.verdict.name() != *verdict {
        Err(format!(
            "the verdict is {}, not {verdict}. {}",
            report.verdict.name(),
            report.message.unwrap_or_default()
        ))
    } else if named != wanted {
        Err(format!(
            "the mistake is {}, not {}",
            named.unwrap_or("unnamed"),
            wanted.unwrap_or("unnamed")
        ))
    } else if report.score > most {
        Err(format!("it scores {}, which is above {most}", report.score))
    } else if report.verdict != Verdict::Accepted {
        Ok(0)
    } else if report.budget_percent > MOST_BUDGET_PERCENT {
        Err(format!(
            "it takes {}% of a step budget, which is above {MOST_BUDGET_PERCENT}%",
            report.budget_percent
        ))
    } else {
        Ok(report.budget_percent)
    }
}
