//! Reports for people, put together from `sections`.

use problem::replay::Contest;
use problems::{EXERCISES, suggested_place};

use super::sections::{self, BAD, BOLD, GOOD, PENDING, labelled};
use crate::{Report, Status};

/// Every mark, the details of one exercise, and what to do next.
pub fn terminal(reports: &[Report], focus: Option<&Report>) -> String {
    let in_order = in_suggested_order(reports);
    let only = if let [only] = reports { Some(only) } else { None };
    let shown = focus.or(only).or(in_order.iter().copied().find(|report| is_unfinished(report)));

    let mut blocks = vec![summary(reports)];
    if let Some(report) = shown.filter(|report| report.status != Status::NotStarted) {
        let heading =
            if only.is_some() { String::new() } else { format!("{BOLD}{}{BOLD:#}\n", report.name) };
        blocks.push(heading + &parts_and_details(report));
    }
    blocks.push(notes_on_templates(reports));
    blocks.push(labelled("Next:", &next_action(reports, shown)));
    with_gaps(&blocks)
}

/// A line for each exercise.
pub fn summary(reports: &[Report]) -> String {
    let width = reports.iter().map(|report| report.name.len()).max().unwrap_or(0);
    let mut lines = String::new();
    for report in in_suggested_order(reports) {
        let (style, note) = match (report.status, &report.mistake) {
            (Status::Passed, _) => (GOOD, String::new()),
            (Status::NotStarted, _) => (PENDING, format!("  {}", report.file)),
            (_, Some(mistake)) => (BAD, format!(" ({})", mistake.id)),
            (_, None) => (BAD, String::new()),
        };
        let Report { name, score, max, .. } = report;
        let verdict = report.verdict.words();
        lines += &format!("{name:width$}  {score:>3}/{max}  {style}{verdict}{style:#}{note}\n");
    }
    lines
}

pub fn parts_and_details(report: &Report) -> String {
    with_gaps(&[sections::parts(report), details(report)])
}

/// The pieces, the checks, the counterexample and the mistakes.
pub fn details(report: &Report) -> String {
    with_gaps(&[
        [sections::what_works, sections::first_piece, sections::clue, sections::place]
            .map(|it| it(report))
            .concat(),
        sections::checks(report),
        sections::errors(report),
        sections::failing_input(report) + &sections::reproduce(report) + &sections::replay(report),
        sections::cause(report),
        sections::other_mistakes(report),
        sections::notes(report),
    ])
}

/// [`details`] without colour.
pub fn plain_details(report: &Report) -> String {
    anstream::adapter::strip_str(&details(report)).to_string()
}

/// A paragraph in the form of those in [`plain_details`].
pub fn plain_labelled(label: &str, paragraph: &str) -> String {
    anstream::adapter::strip_str(&labelled(label, paragraph)).to_string()
}

/// Such a note says where earlier work is, so it is shown whichever exercise is in view.
pub(super) fn notes_on_templates(reports: &[Report]) -> String {
    let templates = reports.iter().filter(|report| report.status == Status::NotStarted);
    templates.map(sections::notes).collect()
}

/// The exercise that "Next" names: the one in view until it passes, and then another.
pub fn next_exercise<'a>(reports: &'a [Report], shown: Option<&'a Report>) -> Option<&'a Report> {
    let in_order = in_suggested_order(reports);
    let unfinished = in_order.iter().find(|report| is_unfinished(report));
    let not_started = in_order.iter().find(|report| report.status == Status::NotStarted);
    shown.filter(|report| report.status != Status::Passed).or(unfinished.or(not_started).copied())
}

pub(super) fn next_action(reports: &[Report], shown: Option<&Report>) -> String {
    let Some(Report { name, file, status, .. }) = next_exercise(reports, shown) else {
        return when_all_pass(reports);
    };
    match status {
        Status::NotStarted => format!("read exercises/{name}/README.md, then write your code in {file}."),
        Status::GraderError => "the grader had a problem, so there is no mark. This is not your fault. Try again, and tell your instructor if it happens again.".to_owned(),
        _ if shown.is_none_or(|shown| shown.name != *name) => format!("go back to {file}. `cargo xtask grade {name}` shows what is wrong there."),
        Status::CompileError => format!("fix the first error in {file}, and grade again."),
        _ => format!("edit {file}. For help, run `cargo xtask hint {name}`."),
    }
}

fn when_all_pass(reports: &[Report]) -> String {
    const HAND_IN: &str =
        "`cargo xtask submit --name \"Last, First\"` writes the files to hand in.";
    let has = |name: &str| reports.iter().any(|report| report.name == name);
    let has_both = |Contest { recursive, iterative, .. }: &Contest| {
        recursive.exercise != iterative.exercise
            && has(recursive.exercise.name)
            && has(iterative.exercise.name)
    };
    if reports.iter().any(|report| !report.file.starts_with("exercises/")) {
        "there is nothing to fix. `cargo xtask grade` alone marks your own files.".to_owned()
    } else if let [Report { name, .. }] = reports {
        format!(
            "try other random tests with `cargo xtask grade {name} --seed 7`. `cargo xtask grade` shows all your exercises. {HAND_IN}"
        )
    } else if let Some(contest) = EXERCISES.iter().filter_map(|it| it.contest()).find(has_both) {
        format!(
            "these all pass. `cargo xtask compare` compares your two {} solutions. {HAND_IN}",
            contest.name
        )
    } else {
        format!("these all pass. {HAND_IN}")
    }
}

fn is_unfinished(report: &Report) -> bool {
    !matches!(report.status, Status::Passed | Status::NotStarted)
}

fn in_suggested_order(reports: &[Report]) -> Vec<&Report> {
    let mut in_order: Vec<&Report> = reports.iter().collect();
    in_order.sort_by_key(|report| suggested_place(&report.name));
    in_order
}

/// Puts a blank line between each two blocks that have something to say.
fn with_gaps(blocks: &[String]) -> String {
    let blocks: Vec<&str> =
        blocks.iter().map(String::as_str).filter(|block| !block.is_empty()).collect();
    blocks.join("\n")
}
