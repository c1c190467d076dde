//! `compare`

use std::path::PathBuf;

use anyhow::Result;
use compare::{Comparison, Sources};
use grader::{Course, write_file};
use problems::{CYLINDER_ITER, CYLINDER_REC};

use crate::console::{self, Exit};
use crate::flags::{Confinement, chosen_source, output_named};

const NO_MEMO: &str = "gallery/too-many-steps/no-memo.rs";

#[derive(clap::Args)]
pub struct Args {
    /// Use the reference solutions, and add recursion without a memo
    #[arg(long, conflicts_with_all = ["rec", "iter"])]
    solutions: bool,
    /// The recursive solution [default: your own]
    #[arg(long, value_name = "F")]
    rec: Option<PathBuf>,
    /// The non-recursive solution [default: your own]
    #[arg(long, value_name = "F")]
    iter: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Write a page with charts too
    #[arg(long, value_name = "PAGE.html", value_parser = output_named(".html"))]
    html: Option<PathBuf>,
    #[command(flatten)]
    confinement: Confinement,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Csv,
}

pub fn run(course: &Course, args: &Args) -> Result<Exit> {
    let sources = Sources {
        rec: chosen_source(course, &CYLINDER_REC, args.rec.as_deref(), args.solutions)?,
        iter: chosen_source(course, &CYLINDER_ITER, args.iter.as_deref(), args.solutions)?,
        no_memo: args
            .solutions
            .then(|| course.solution_file(&CYLINDER_REC, NO_MEMO))
            .transpose()?,
    };

    let workshop = course.workshop(args.confinement.sandbox())?;
    let progress = |done, total| console::progress("Measuring", done, total);
    let comparison = match Comparison::measure(&workshop, sources, progress)? {
        Ok(comparison) => comparison,
        Err(message) => {
            console::note(&format!(
                "{message}\nTo compare other files, give --rec F --iter F, or --solutions for the references."
            ));
            return Ok(Exit::Failure);
        }
    };
    console::print(&match args.format {
        Format::Text => comparison.text(),
        Format::Json => comparison.json(),
        Format::Csv => comparison.csv(),
    })?;
    if let Some(page) = &args.html {
        write_file(page, comparison.html()?)?;
        console::note(&format!("Wrote {}; open it in a browser.", page.display()));
    }
    Ok(if comparison.is_clean() { Exit::Success } else { Exit::Failure })
}
