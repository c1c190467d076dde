//! `hint`

use anyhow::Result;
use grader::{Course, write_file};
use problems::Exercise;

use crate::console::{self, Exit};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = Exercise::named)]
    exercise: &'static Exercise,
}

pub fn run(course: &Course, args: &Args) -> Result<Exit> {
    let Exercise { name, hints, .. } = args.exercise;
    let counter = course.work_folder().join("hints").join(name);
    let seen: usize =
        std::fs::read_to_string(&counter).ok().and_then(|count| count.parse().ok()).unwrap_or(0);
    let shown = seen.saturating_add(1).min(hints.len());
    write_file(&counter, shown.to_string())?;

    for (number, hint) in (1..).zip(&hints[..shown]) {
        console::print(&format!(
            "Hint {number} of {}\n  {}\n\n",
            hints.len(),
            text::wrap(hint, 78).join("\n  ")
        ))?;
    }
    console::print(&if shown < hints.len() {
        "Run this again for the next hint.\n".to_owned()
    } else {
        format!("That was the last. `cargo xtask run {name} --explain` works through any input.\n")
    })?;
    Ok(Exit::Success)
}
