//! Stands in for `instructor/` in a handout, so that a student's first build is shorter.

use std::env;
use std::process::Command;

use anyhow::{Context, Result};
use grader::Course;

use crate::console::{self, Exit};

pub use {
    forwarded as check, forwarded as grade_class, forwarded as gradescope, forwarded as handout,
    forwarded as new,
};

pub mod forwarded {
    use super::{Course, Exit, Result};

    #[derive(clap::Args)]
    #[command(disable_help_flag = true)]
    pub struct Args {
        #[arg(allow_hyphen_values = true)]
        words: Vec<std::ffi::OsString>,
    }

    pub fn run(course: &Course, _: &Args) -> Result<Exit> {
        super::run_in_full(course)
    }

    pub use {Args as AutogradeArgs, run as autograde};
}

/// Builds the whole program, and gives it the same command.
pub fn run_in_full(course: &Course) -> Result<Exit> {
    // A folder of its own, as Windows cannot replace a program that is running.
    let folder = course.root().join("target/instructor");
    if !folder.exists() {
        console::note(
            "This needs the instructor's tools, which take a minute to build the first time.",
        );
    }
    let status = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
        .args(["run", "--quiet", "--package", "xtask", "--manifest-path"])
        .arg(course.root().join("Cargo.toml"))
        .arg("--target-dir")
        .arg(folder)
        .arg("--")
        .args(env::args_os().skip(1))
        .status()
        .context("cannot run cargo; install Rust and put it on the PATH")?;
    Ok(match status.code() {
        Some(0) => Exit::Success,
        Some(1) => Exit::Failure,
        _ => Exit::Fault,
    })
}
