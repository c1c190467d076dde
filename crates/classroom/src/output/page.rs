//! The data of `report.html`, which is described at the top of its script.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Result;
use grader::{Report, Status};
use problems::Exercise;
use serde::Serialize;
use serde_json::{Value, json};

use super::grades::Move;
use super::summary::statuses;
use crate::marks::{Mark, Marks, Outcome};
use crate::overrides::Form;

/// Real work seldom earns this share of the points or less, so the grader may have missed something.
const NEAR_ZERO: f64 = 0.15;
/// In characters. Far above any real solution, and the whole file is in `similarity/`.
const LONGEST_CODE: usize = 60_000;
/// In a line to paste. `overrides.csv` refuses the first until it is filled in.
const BLANKS: [&str; 2] = ["MARK", "REASON"];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Page<'a> {
    summary: String,
    warnings: Vec<&'a String>,
    exercises: Vec<Value>,
    students: Vec<Student<'a>>,
    /// Students who handed in the same file share one.
    files: Vec<File<'a>>,
    moved: &'a [Move],
    left_out: &'a [[String; 3]],
}

#[derive(Serialize)]
struct Student<'a> {
    key: String,
    name: String,
    marks: Vec<ShownMark<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ShownMark<'a> {
    status: String,
    score: Option<f64>,
    late: Option<&'a str>,
    note: String,
    entry: Option<String>,
    file: Option<usize>,
    awaits_review: bool,
    doubts: Vec<String>,
    paste: String,
}

#[derive(Serialize)]
struct File<'a> {
    code: String,
    report: &'a Report,
}

pub fn report(
    marks: &Marks,
    moved: &[Move],
    left_out: &[[String; 3]],
    warnings: &[String],
    form: &Form,
) -> Result<String> {
    let (mut files, mut places) = (Vec::new(), HashMap::new());
    let mut students = Vec::new();
    for own in marks.by_student() {
        let mut shown = Vec::new();
        for mark in own {
            let file = mark.submission().zip(mark.report.as_ref()).map(|(file, report)| {
                *places.entry(Arc::as_ptr(report)).or_insert_with(|| {
                    files.push(File { code: shown_code(&file.source.text), report });
                    files.len() - 1
                })
            });
            shown.push(ShownMark {
                status: mark.outcome().name(),
                score: mark.score(),
                late: mark.late.as_deref(),
                note: text::one_line(&mark.note(), 600),
                entry: mark.submission().map(|file| text::one_line(&file.entry, 300)),
                file,
                awaits_review: mark.awaits_review(),
                doubts: doubts(mark),
                paste: paste(mark, form)?,
            });
        }
        let [key, name] =
            [&own[0].student.key, &own[0].student.name].map(|text| text::one_line(text, 100));
        students.push(Student { key, name, marks: shown });
    }
    Ok(pages::CLASS.showing(&Page {
        summary: format!("{} Seed {}.", marks.intake.summary(), marks.grader.seed()),
        warnings: marks.intake.warnings.iter().chain(warnings).collect(),
        exercises: marks
            .intake
            .exercises
            .iter()
            .map(|exercise| distribution(marks, exercise))
            .collect(),
        students,
        files,
        moved,
        left_out,
    })?)
}

fn shown_code(code: &str) -> String {
    match code.char_indices().nth(LONGEST_CODE) {
        Some((cut, _)) => text::inert(&code[..cut]) + "\n... (the rest is in similarity/)",
        None => text::inert(code),
    }
}

/// Why a mark is worth a look, until it is set by hand.
fn doubts(mark: &Mark) -> Vec<String> {
    if mark.awaits_review() || mark.by_hand.as_ref().is_some_and(|by_hand| by_hand.mark.is_some()) {
        return Vec::new();
    }
    let Some(report) = &mark.report else {
        let has_others = mark.outcome() == Outcome::Missing && !mark.student.other_files.is_empty();
        return Vec::from_iter(
            has_others.then(|| format!("missing; {}", text::one_line(&mark.note(), 600))),
        );
    };
    let mut doubts = report.suspicions.clone();
    if report.status != Status::NotStarted
        && f64::from(report.score) <= NEAR_ZERO * f64::from(mark.max)
    {
        doubts.push(format!(
            "started, but gets {}/{}: {}",
            report.score,
            mark.max,
            report.verdict.words()
        ));
    }
    doubts
}

fn paste(mark: &Mark, form: &Form) -> Result<String> {
    let swapped = mark.if_swapped.map(|score| score.to_string());
    let [score, reason] =
        swapped.as_deref().map_or(BLANKS, |score| [score, "your two files were swapped"]);
    form.line(&mark.student.key, mark.exercise.name, score, reason)
}

fn distribution(marks: &Marks, exercise: &'static Exercise) -> Value {
    let max = marks.grader.rubric_for(exercise).total();
    let mut tenths = [0; 11];
    for score in marks.in_exercise(exercise).filter_map(Mark::score) {
        tenths[(10.0 * score / f64::from(max)) as usize] += 1;
    }
    json!({"name": exercise.name, "max": max, "summary": statuses(marks.in_exercise(exercise)), "tenths": tenths})
}
