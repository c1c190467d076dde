//! The sections that a report for people is made of. Each is empty if it has nothing to say.
//! Colour is always written; `anstream` strips it where it is unwanted.

use anstyle::{AnsiColor, Style};

use crate::{Points, Report, Status, progress};

const WIDTH: usize = 80;
/// Of the compiler's errors, which come most important first.
const MESSAGE_LINES: usize = 16;
pub const BOLD: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const PENDING: Style = AnsiColor::Yellow.on_default();

/// The parts of the task, with a tick for each that is done.
pub fn parts(report: &Report) -> String {
    let parts = progress::parts(report);
    if report.status != Status::Failed || parts.len() < 2 {
        return String::new();
    }
    let next = parts.iter().position(|&(_, is_done)| !is_done);
    let mut lines = String::new();
    for (index, (part, is_done)) in parts.into_iter().enumerate() {
        let title = format!("Part {}, {}", index + 1, part.name);
        lines += &if is_done {
            format!("  {GOOD}[\u{2713}] {title}: done{GOOD:#}\n")
        } else if Some(index) == next {
            format!("  {BOLD}[ ] {title}: work on this next{BOLD:#}\n")
        } else {
            format!("  [ ] {title}\n")
        };
    }
    lines
}

/// A row for each check, and one for the cap.
pub fn checks(report: &Report) -> String {
    if report.score == Points::ZERO && report.message.is_some() {
        return String::new();
    }
    let mut rows = String::new();
    for check in &report.checks {
        let (style, result) = if check.passed { (GOOD, "ok  ") } else { (BAD, "FAIL") };
        let points = format!("{:>3}/{}", check.score, check.max);
        rows += &table_row(style, result, &check.name, &points, &check.message);
    }
    if let Some(cap) = &report.cap {
        let points = format!("{:>3}", format!("-{}", cap.lost));
        rows += &table_row(BAD, "CAP ", &cap.name, &points, &cap.message);
    }
    rows
}

/// Why the file was not marked: as many of the compiler's errors as fit a screen, each whole.
pub fn errors(report: &Report) -> String {
    let Some(message) = &report.message else { return String::new() };
    let mut shown = String::new();
    for error in message.split("\n\n") {
        if !shown.is_empty() {
            if shown.lines().count() + error.lines().count() > MESSAGE_LINES {
                return shown
                    + "\nThere are more errors. `cargo check` in the exercise's folder shows them all.\n";
            }
            shown.push('\n');
        }
        shown += &format!("{error}\n");
    }
    shown
}

pub fn failing_input(report: &Report) -> String {
    let Some(example) = &report.counterexample else { return String::new() };
    let mut shown = labelled("Failing input:", &example.reason) + &indented(&example.drawing, "  ");
    if !example.printed.is_empty() {
        shown += &format!("{BOLD}Your prints:{BOLD:#}\n{}", indented(&example.printed, "  | "));
    }
    shown
}

pub fn clue(report: &Report) -> String {
    let Some(clue) = &report.clue else { return String::new() };
    labelled("Clue:", &clue.message)
}

/// A command is never wrapped, so that it can be copied.
pub fn reproduce(report: &Report) -> String {
    let Some(example) = &report.counterexample else { return String::new() };
    format!("{BOLD}Reproduce:{BOLD:#} {}\n", example.reproduce)
}

pub fn replay(report: &Report) -> String {
    let Some(command) = &report.replay else { return String::new() };
    format!("{BOLD}Replay:{BOLD:#} {command}\n")
}

pub fn cause(report: &Report) -> String {
    let Some(mistake) = &report.mistake else { return String::new() };
    labelled("Likely cause:", &mistake.message)
}

pub fn other_mistakes(report: &Report) -> String {
    let mut mistakes = Vec::new();
    for mistake in report.mistakes.iter().skip(1) {
        let command = mistake.reproduce.as_deref().unwrap_or_default();
        mistakes.push(labelled("Also:", &mistake.message) + &indented(command, "  "));
    }
    mistakes.join("\n")
}

pub fn notes(report: &Report) -> String {
    report.notes.iter().map(|note| labelled("Note:", note)).collect()
}

pub fn labelled(label: &str, paragraph: &str) -> String {
    let lines = text::wrap(&text::inert(&format!("{label} {paragraph}")), WIDTH - 2).join("\n  ");
    format!("{BOLD}{label}{BOLD:#}{}\n", &lines[label.len()..])
}

fn table_row(style: Style, result: &str, name: &str, points: &str, message: &str) -> String {
    const INDENT: usize = 27;
    let lines: Vec<String> =
        message.lines().flat_map(|line| text::wrap(line, WIDTH - INDENT)).collect();
    format!(
        "  {style}{result}{style:#} {name:11} {points:7} {}\n",
        lines.join(&format!("\n{:INDENT$}", ""))
    )
}

fn indented(text: &str, prefix: &str) -> String {
    text.lines().map(|line| format!("{}\n", format!("{prefix}{line}").trim_end())).collect()
}
