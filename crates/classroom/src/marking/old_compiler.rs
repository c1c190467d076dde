//! Tells a file that may well build at home, on a newer Rust than the one that marks it.

use grader::{Report, Status};

/// Why a person must mark a file, if every one of its errors is about a feature that this
/// compiler does not allow yet.
pub fn needs_newer_rust(report: &Report) -> Option<String> {
    if report.status != Status::CompileError {
        return None;
    }
    let message = report.message.as_ref()?;
    let errors = Vec::from_iter(message.lines().filter(|line| line.starts_with("error")));
    let is_about_age =
        |error: &&str| error.starts_with("error[E0658]") || error.contains("is not yet stable");
    let first = errors.first()?;
    if errors.iter().all(is_about_age) {
        Some(format!("it seems to need a newer Rust than the one that marks it ({first})"))
    } else {
        None
    }
}
