//! Reports for people. Colour is always written; `anstream` strips it where it is unwanted.

use anstyle::{AnsiColor, Style};

use crate::{Check, Report, Status};

const WIDTH: usize = 80;
/// Of the compiler's errors, which come most important first.
const MESSAGE_LINES: usize = 16;
const BOLD: Style = Style::new().bold();
const GOOD: Style = AnsiColor::Green.on_default();
const BAD: Style = AnsiColor::Red.on_default();
const PENDING: Style = AnsiColor::Yellow.on_default();

/// Every mark, the details of one exercise, and what to do next.
pub fn terminal(reports: &[Report], focus: Option<&Report>) -> String {
    let is_unfinished =
        |report: &&Report| !matches!(report.status, Status::Passed | Status::NotStarted);
    let focus = focus.or_else(|| reports.iter().find(is_unfinished));
    let mut parts = vec![summary(reports)];
    let shown = focus
        .or(reports.first().filter(|_| reports.len() == 1))
        .filter(|report| report.status != Status::NotStarted);
    if let Some(report) = shown {
        let heading = if reports.len() > 1 {
            format!("{BOLD}{}{BOLD:#}\n", report.name)
        } else {
            String::new()
        };
        parts.push(heading + &details(report));
    }

    let open = focus
        .filter(is_unfinished)
        .or_else(|| reports.iter().find(is_unfinished))
        .or_else(|| reports.iter().find(|report| report.status == Status::NotStarted));
    let next = match open.map(|report| (report.status, &report.name, &report.file)) {
        None if reports.iter().any(|report| !report.file.starts_with("exercises/")) => "nothing to fix. A plain `cargo xtask grade` marks your own files.".to_owned(),
        None if reports.len() > 1 => "these all pass. `cargo xtask compare` shows what recursion costs, and `cargo xtask submit --name \"Last, First\"` writes the files to hand in.".to_owned(),
        None => "try other random cases with `--seed 7`, and watch your code at work with `cargo xtask run EXERCISE --trace run.html`. `cargo xtask grade` shows what is left, and `cargo xtask submit` writes the files to hand in.".replace("EXERCISE", reports.first().map_or("EXERCISE", |report| &report.name)),
        Some((Status::NotStarted, name, file)) => format!("read exercises/{name}/README.md, then fill in {file}."),
        Some((Status::GraderError, ..)) => "this is the grader's fault, not yours, and no mark. Try again, then tell your instructor.".to_owned(),
        Some((_, name, _)) if shown.is_some_and(|report| report.name != *name) => format!("see what is wrong with `cargo xtask grade {name}`."),
        Some((Status::CompileError, _, file)) => format!("fix the first error in {file}, and grade again."),
        Some((_, name, file)) => format!("edit {file}. Stuck? `cargo xtask hint {name}`"),
    };
    parts.push(labelled("Next:", &next));
    parts.join("\n")
}

/// A line for each exercise.
pub fn summary(reports: &[Report]) -> String {
    let width = reports.iter().map(|report| report.name.len()).max().unwrap_or(0);
    let line = |report: &Report| {
        let (style, note) = match report.status {
            Status::Passed => (GOOD, String::new()),
            Status::NotStarted => (PENDING, format!("  {}", report.file)),
            _ => (
                BAD,
                report
                    .mistake
                    .as_ref()
                    .map(|mistake| format!(" ({})", mistake.id))
                    .unwrap_or_default(),
            ),
        };
        format!(
            "{:width$}  {:>3}/{}  {style}{}{style:#}{note}\n",
            report.name,
            report.score,
            report.max,
            report.verdict.words()
        )
    };
    reports.iter().map(line).collect()
}

/// The checks, the counterexample and the mistake.
pub fn details(report: &Report) -> String {
    let mut parts = Vec::new();
    if report.score > 0 || report.message.is_none() {
        let mut lines: String = report.checks.iter().map(check_lines).collect();
        if let Some(cap) = &report.cap {
            lines += &table_row(
                BAD,
                "CAP ",
                &cap.name,
                &format!("{:>3}", format!("-{}", cap.lost)),
                &cap.message,
            );
        }
        parts.push(lines);
    }
    parts.extend(report.message.as_deref().map(first_errors));
    if let Some(example) = &report.counterexample {
        let mut shown =
            labelled("Failing input:", &example.reason) + &indented(&example.drawing, "  ");
        if !example.printed.is_empty() {
            shown += &format!("{BOLD}Your prints:{BOLD:#}\n{}", indented(&example.printed, "  | "));
        }
        shown.extend(report.clue.iter().map(|clue| labelled("Clue:", &clue.message)));
        shown += &format!("{BOLD}Reproduce:{BOLD:#} {}\n", example.reproduce);
        shown.extend(
            report.replay.iter().map(|command| format!("{BOLD}Replay:{BOLD:#} {command}\n")),
        );
        parts.push(shown);
    }
    parts
        .extend(report.mistake.as_ref().map(|mistake| labelled("Likely cause:", &mistake.message)));
    for mistake in report.mistakes.iter().skip(1) {
        let command = mistake.reproduce.iter().map(|command| format!("  {command}\n"));
        parts.push(labelled("Also:", &mistake.message) + &command.collect::<String>());
    }
    if !report.notes.is_empty() {
        parts.push(report.notes.iter().map(|note| labelled("Note:", note)).collect());
    }
    parts.join("\n")
}

/// As many of the compiler's errors as fit a screen, each of them whole.
fn first_errors(message: &str) -> String {
    let (mut shown, mut left_out) = (String::new(), 0);
    for error in message.split("\n\n") {
        if shown.is_empty()
            || left_out == 0 && shown.lines().count() + error.lines().count() <= MESSAGE_LINES
        {
            shown += &format!("{}{error}\n", if shown.is_empty() { "" } else { "\n" });
        } else {
            left_out += 1;
        }
    }
    if left_out > 0 {
        shown += "\nThere are more errors: `cargo check` in the exercise's folder shows them.\n";
    }
    shown
}

/// [`details`] without colour.
pub fn plain_details(report: &Report) -> String {
    anstream::adapter::strip_str(&details(report)).to_string()
}

fn check_lines(check: &Check) -> String {
    let (style, mark) = if check.passed { (GOOD, "ok  ") } else { (BAD, "FAIL") };
    table_row(
        style,
        mark,
        &check.name,
        &format!("{:>3}/{}", check.score, check.max),
        &check.message,
    )
}

fn table_row(style: Style, mark: &str, name: &str, points: &str, message: &str) -> String {
    const INDENT: usize = 27;
    let lines: Vec<String> =
        message.lines().flat_map(|line| text::wrap(line, WIDTH - INDENT)).collect();
    format!(
        "  {style}{mark}{style:#} {name:11} {points:7} {}\n",
        lines.join(&format!("\n{:INDENT$}", ""))
    )
}

fn labelled(label: &str, paragraph: &str) -> String {
    let lines = text::wrap(&format!("{label} {paragraph}"), WIDTH - 2).join("\n  ");
    format!("{BOLD}{label}{BOLD:#}{}\n", &lines[label.len()..])
}

fn indented(text: &str, prefix: &str) -> String {
    text.lines().map(|line| format!("{}\n", format!("{prefix}{line}").trim_end())).collect()
}
