//! The sections that a report for people is made of. Each is empty if it has nothing to say.
//! Colour is always written; `anstream` strips it where it is unwanted.

use anstyle::{AnsiColor, Style};

use problem::pieces::{ShownPiece, State};

use crate::{Points, Report, ShownMistake, Status};

const WIDTH: usize = 80;
/// Of the compiler's errors, which come most important first.
const MESSAGE_LINES: usize = 16;
pub const BOLD: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const PENDING: Style = AnsiColor::Yellow.on_default();

/// The parts of the task, with a tick for each that is done.
pub fn parts(report: &Report) -> String {
    let parts = &report.parts;
    if report.status != Status::Failed || parts.len() < 2 {
        return String::new();
    }
    let next = report.next_part();
    let mut lines = String::new();
    for (index, part) in parts.iter().enumerate() {
        let title = format!("Part {}, {}", index + 1, part.name);
        lines += &if part.is_done {
            format!("  {GOOD}[\u{2713}] {title}: done{GOOD:#}\n")
        } else if Some(index) == next {
            format!("  {BOLD}[ ] {title}: work on this next{BOLD:#}\n")
        } else {
            format!("  [ ] {title}\n")
        };
    }
    lines
}

pub fn what_works(report: &Report) -> String {
    let right = report.pieces.iter().filter(|piece| piece.state == State::Right);
    let titles = Vec::from_iter(right.map(|piece| piece.title.as_str()));
    if report.status != Status::Failed || titles.is_empty() {
        return String::new();
    }
    labelled("Works:", &format!("{}.", titles.join("; ")))
}

pub fn first_piece(report: &Report) -> String {
    let Some(piece) = report.faulty_pieces().first().copied() else { return String::new() };
    labelled("Fix first:", &format!("{}. {}", piece.title, piece.message))
}

pub fn clue(report: &Report) -> String {
    report.proved_clue().map_or(String::new(), |clue| labelled("Clue:", &clue.message))
}

/// In a form that an editor can open.
pub fn place(report: &Report) -> String {
    let Some(line) = report.first_line().filter(|_| report.message.is_none()) else {
        return String::new();
    };
    format!("{BOLD}Look at:{BOLD:#} {}:{line}\n", text::inert(&report.file))
}

/// Work that is not begun waits until its part is the next one.
fn is_for_later(report: &Report, piece: &ShownPiece) -> bool {
    let next = report.next_part().map(|index| &report.parts[index]);
    piece.state == State::Missing && next.is_some_and(|part| !part.pieces.contains(&piece.name))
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
    labelled("Failing input:", &example.reason) + &drawing(report) + &prints(report)
}

pub fn drawing(report: &Report) -> String {
    report.counterexample.as_ref().map_or(String::new(), |example| indented(&example.drawing, "  "))
}

pub fn prints(report: &Report) -> String {
    match &report.counterexample {
        Some(example) if !example.printed.is_empty() => {
            format!("{BOLD}Your prints:{BOLD:#}\n{}", indented(&example.printed, "  | "))
        }
        _ => String::new(),
    }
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
    if report.faulty_pieces().iter().any(|piece| piece.message == mistake.message)
        || mistake.id == "slip"
    {
        return String::new();
    }
    labelled("Likely cause:", &mistake.message)
}

pub fn other_mistakes(report: &Report) -> String {
    let mut mistakes = Vec::new();
    let faulty = report.faulty_pieces();
    let command =
        |mistake: &ShownMistake| indented(mistake.reproduce.as_deref().unwrap_or_default(), "  ");
    for piece in faulty.iter().skip(1).filter(|piece| !is_for_later(report, piece)) {
        let shown_by = report.mistakes.iter().skip(1).find(|it| it.message == piece.message);
        mistakes.push(
            labelled("Also:", &format!("{}. {}", piece.title, piece.message))
                + &shown_by.map(command).unwrap_or_default(),
        );
    }
    for mistake in report.mistakes.iter().skip(1) {
        if faulty.iter().all(|piece| piece.message != mistake.message) {
            mistakes.push(labelled("Also:", &mistake.message) + &command(mistake));
        }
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
