//! The line that marking proved to hold a slip. A replay opens on it.

use serde::Serialize;

use super::frames::Frame;
use crate::Report;

#[derive(Serialize)]
pub struct Slip {
    line: u32,
    /// An event on that line. Some lines have none, such as one with only an `if`.
    event: Option<usize>,
    /// It never gives the change, which is the student's last hint.
    message: String,
}

impl Slip {
    /// `first_wrong` is the event at which the run first goes wrong, if that is known.
    pub fn of(report: &Report, frames: &[Frame], first_wrong: Option<usize>) -> Option<Slip> {
        report.change_that_mends()?;
        let line = report.clue.as_ref()?.line?;
        let mut event = None;
        for (index, frame) in frames.iter().enumerate() {
            // The last one before things go wrong, or else the first one.
            let is_closer = event.is_none() || first_wrong.is_some_and(|wrong| index <= wrong);
            if frame.line == Some(line) && is_closer {
                event = Some(index);
            }
        }
        let message = format!(
            "Line {line} has a small mistake. The grader made one small change there, in a copy of the file, and the copy worked better."
        );
        Some(Slip { line, event, message })
    }
}
