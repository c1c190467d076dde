//! The line that marking proved to hold a slip. A replay opens on it.

use serde::Serialize;

use crate::clue::Clue;
use crate::frames::Frame;

const PROOF: &str = "The grader tried the change in a copy of the file, and it helped";

#[derive(Serialize)]
pub struct SlipMarker {
    line: u32,
    /// An event on that line. Some lines have none, such as one with only an `if`.
    event: Option<usize>,
    /// It never gives the change, which is the student's last hint.
    message: String,
}

impl SlipMarker {
    /// `first_wrong` is the event at which the run first goes wrong, if that is known.
    pub fn of(clue: &Clue, frames: &[Frame], first_wrong: Option<usize>) -> Option<SlipMarker> {
        let line = clue.line?;
        let mut event = None;
        for (index, frame) in frames.iter().enumerate() {
            // The last one before things go wrong, or else the first one.
            let is_closer = event.is_none() || first_wrong.is_some_and(|wrong| index <= wrong);
            if frame.line == Some(line) && is_closer {
                event = Some(index);
            }
        }
        Some(SlipMarker { line, event, message: format!("{}. {PROOF}", clue.message) })
    }

    /// Leaves out the code that the clue quotes.
    pub fn hide_source(&mut self) {
        self.message = format!("line {} needs a small change. {PROOF}", self.line);
    }
}
