//! The data of `report.html`, which is described at the top of its script.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use grader::{Points, Report, Status};
use problem::Exercise;
use serde::Serialize;
use serde_json::{Value, json};

use super::grades::Move;
use super::mistakes::{CommonMistake, Mistakes};
use super::notices::Notices;
use super::sending::LeftOut;
use super::summary::statuses;
use super::totals::Totals;
use crate::marking::ClassMarks;
use crate::marking::mark::{Mark, MarkStatus};
use crate::matching::{Pick, Submission};
use crate::overrides::{self, BLANKS, OverridesFormat};
use crate::sheet::figure;
use crate::timing::Lateness;

/// Real work seldom earns this share of the points or less, so the grader may have missed
/// something.
const NEAR_ZERO: f64 = 0.15;
/// In characters. Far above any real solution, and the whole file is in `received/`.
const LONGEST_CODE: usize = 60_000;
/// For one exercise of one student.
const MOST_TO_READ: usize = 4;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PageData<'a> {
    summary: String,
    /// As text, as a script cannot hold every large number.
    seed: String,
    out_of: f64,
    warnings: Vec<&'a String>,
    exercises: Vec<Value>,
    students: Vec<ShownStudent>,
    files: Vec<ShownFile<'a>>,
    moved: Vec<[&'a String; 4]>,
    left_out: Vec<[&'a String; 3]>,
    identical: &'a [(&'static str, Vec<String>)],
    mistakes: &'a [CommonMistake],
}

/// What the report lists, apart from the students.
pub struct Lists<'a> {
    pub moved: &'a [Move],
    pub left_out: &'a [LeftOut],
    pub notices: &'a Notices,
    pub mistakes: &'a Mistakes,
}

#[derive(Serialize)]
struct ShownStudent {
    key: String,
    name: String,
    comments: Vec<String>,
    marks: Vec<ShownMark>,
    /// There is none for a student who is left out of the upload.
    total: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ShownMark {
    status: String,
    score: Option<f64>,
    late: String,
    minutes_late: f64,
    note: String,
    entry: Option<String>,
    file: Option<usize>,
    /// The entry and the text of each file that the grader could not mark.
    to_read: Vec<[String; 2]>,
    /// The student's other file, as marked in this exercise.
    if_swapped: Option<usize>,
    is_set_by_hand: bool,
    /// The grader's own, where an override has changed it.
    grader_score: Option<Points>,

    awaits_review: bool,
    doubts: Vec<String>,
    paste: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ShownFile<'a> {
    code: String,
    report: &'a Report,
    first_line: Option<u32>,
}

/// Students who handed in the same file share one.
#[derive(Default)]
struct ShownFiles<'a> {
    all: Vec<ShownFile<'a>>,
    places: HashMap<*const Report, usize>,
}

impl<'a> ShownFiles<'a> {
    fn place(&mut self, file: Option<&Submission>, report: Option<&'a Report>) -> Option<usize> {
        let (code, report) = (&file?.source.text, report?);
        Some(*self.places.entry(report).or_insert_with(|| {
            self.all.push(ShownFile {
                code: shown_code(code),
                report,
                first_line: report.first_line(),
            });
            self.all.len() - 1
        }))
    }
}

pub fn report(
    marks: &ClassMarks,
    totals: &Totals,
    Lists { moved, left_out, notices, mistakes }: Lists,
    form: &OverridesFormat,
) -> Result<String> {
    let (mut files, mut students) = (ShownFiles::default(), Vec::new());
    let not_uploaded: HashSet<&String> = left_out.iter().map(|it| &it.key).collect();
    for (own, total) in marks.by_student().zip(&totals.each) {
        let mut shown = Vec::new();
        for mark in own {
            let other =
                own.iter().find(|it| it.exercise != mark.exercise && it.if_swapped.is_some());
            let outdated =
                notices.outdated.get(&overrides::place(&mark.student.key, mark.exercise.name));
            shown.push(ShownMark {
                status: mark.status().name(),
                score: mark.score(),
                late: mark.attempt().lateness.to_string(),
                minutes_late: minutes_late(mark.attempt().lateness),
                note: text::one_line(&mark.note(), 600),
                entry: mark.submission().map(|file| text::one_line(&file.entry, 300)),
                file: files.place(mark.submission(), mark.attempt().report.as_deref()),
                to_read: to_read(mark),
                if_swapped: files
                    .place(other.and_then(Mark::submission), mark.if_swapped.as_deref()),
                is_set_by_hand: mark.is_set_by_hand(),
                grader_score: grader_score(mark),
                awaits_review: mark.awaits_review(),
                doubts: outdated.cloned().into_iter().chain(doubts(mark)).collect(),
                paste: paste(mark, form)?,
            });
        }
        let [key, name] =
            [&own[0].student.key, &own[0].student.name].map(|text| text::one_line(text, 100));
        let comments = own[0].student.comments.iter().map(|comment| shown_code(comment)).collect();
        let total = total.clone().filter(|_| !not_uploaded.contains(&own[0].student.key));
        students.push(ShownStudent { key, name, comments, marks: shown, total });
    }
    Ok(pages::class::REPORT.showing(&PageData {
        summary: marks.matched.summary(),
        seed: marks.grader.seed().to_string(),
        out_of: totals.out_of,
        warnings: marks.matched.warnings.iter().chain(&notices.warnings).collect(),
        exercises: marks
            .matched
            .exercises
            .iter()
            .map(|exercise| distribution(marks, exercise))
            .collect(),
        students,
        files: files.all,
        moved: moved.iter().map(|it| [&it.student, &it.exercise, &it.was, &it.now]).collect(),
        left_out: left_out.iter().map(|it| [&it.key, &it.name, &it.why]).collect(),
        identical: &notices.identical,
        mistakes: &mistakes.ranked,
    })?)
}

fn grader_score(mark: &Mark) -> Option<Points> {
    let is_changed = mark.by_hand.as_ref()?.changes_mark();
    let report = mark.attempt().report.as_ref()?;
    Some(report.score).filter(|_| is_changed && report.status != Status::GraderError)
}

/// For sorting. Work whose time is not known comes just after work on time.
fn minutes_late(lateness: Lateness) -> f64 {
    match lateness {
        Lateness::OnTime => 0.0,
        Lateness::Unknown => 0.25,
        Lateness::Flagged => 0.5,
        Lateness::Minutes(minutes) => minutes as f64,
    }
}

fn to_read(mark: &Mark) -> Vec<[String; 2]> {
    let files = match mark.attempt().pick {
        Pick::File(_) => &[][..],
        Pick::Review(_) => &mark.details.to_read,
        Pick::Missing => &mark.student.other_files,
    };
    let shown = files.iter().take(MOST_TO_READ);
    shown.map(|file| [text::one_line(&file.name, 300), shown_code(&file.text)]).collect()
}

fn shown_code(code: &str) -> String {
    match code.char_indices().nth(LONGEST_CODE) {
        Some((cut, _)) => text::inert(&code[..cut]) + "\n... (the rest is in received/)",
        None => text::inert(code),
    }
}

/// Why a mark is worth a look, until it is set by hand.
fn doubts(mark: &Mark) -> Vec<String> {
    if mark.awaits_review() || mark.is_set_by_hand() {
        return Vec::new();
    }
    let Some(report) = &mark.attempt().report else {
        let has_others =
            mark.status() == MarkStatus::Missing && !mark.student.other_files.is_empty();
        if !has_others {
            return Vec::new();
        }
        return vec![format!("missing; {}", text::one_line(&mark.note(), 600))];
    };
    // A slip that is proved leaves nothing in doubt. Its change is shown beside the code.
    let mut doubts = report.suspicions.clone();
    if let Some(mend) = &report.mend {
        doubts.retain(|suspicion| *suspicion != mend.for_instructor());
    }
    if report.status != Status::NotStarted
        && report.mend.is_none()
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

fn paste(mark: &Mark, form: &OverridesFormat) -> Result<String> {
    let score = mark.suggestion().map_or(BLANKS[0].to_owned(), figure);
    let reason = if mark.if_swapped.is_some() { "your two files were swapped" } else { BLANKS[1] };
    form.line(&mark.student.key, mark.exercise.name, &score, reason)
}

fn distribution(marks: &ClassMarks, exercise: &'static Exercise) -> Value {
    let max = marks.grader.rubric_for(exercise).total();
    let mut tenths = [0; 11];
    for score in marks.in_exercise(exercise).filter_map(Mark::score) {
        tenths[(10.0 * score / f64::from(max)) as usize] += 1;
    }
    json!({"name": exercise.name, "max": max, "summary": statuses(marks.in_exercise(exercise)), "tenths": tenths})
}
