//! `watch`. It polls, because file events are lost on some drives and by some editors.

use std::io::{self, IsTerminal};
use std::thread::sleep;
use std::time::Duration;

use anyhow::Result;
use grader::{Course, Status, render};

use super::grade::{grade_all, student_files, student_grader};
use crate::console::{self, Exit};

const POLL: Duration = Duration::from_millis(100);
const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";

pub fn run(course: &Course) -> Result<Exit> {
    let grader = student_grader(course)?;
    let mut files = student_files(course)?;
    let mut last_saved = None;
    loop {
        let reports = grade_all(&grader, &files);
        let passed = reports.iter().filter(|report| report.status == Status::Passed).count();
        let bar = format!("[{:1$}]", "###".repeat(passed), 3 * reports.len());
        let report = render::terminal(&reports, last_saved.map(|index| &reports[index]));
        if io::stdout().is_terminal() {
            // Not through `console`, which takes this for colour.
            io::Write::write_all(&mut io::stdout(), CLEAR_SCREEN.as_bytes())?;
        }
        console::print(&format!(
            "{report}\n{bar} {passed} of {} passed. Watching for saves; Ctrl-C stops.\n",
            reports.len()
        ))?;

        // Contents are compared, so a save made while grading is seen too. A change must be
        // read twice, or a file caught in mid-save would be marked.
        let mut previous = None;
        let changed = loop {
            sleep(POLL);
            match student_files(course).ok() {
                Some(now) if now != files && previous.as_ref() == Some(&now) => break now,
                now => previous = now,
            }
        };
        last_saved = changed.iter().zip(&files).position(|(now, before)| now != before);
        files = changed;
    }
}
