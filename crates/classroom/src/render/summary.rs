//! What the terminal says when a class has been marked.

use std::collections::BTreeMap;

use super::grades::Move;
use super::notices::Notices;
use crate::lms::Lms;
use crate::marking::ClassMarks;
use crate::marking::mark::Mark;
use crate::sheet::figure;
use crate::timing::{LateWork, Lateness};

const LINES_SHOWN: usize = 20;

pub fn of_class(marks: &ClassMarks, notices: &Notices) -> String {
    let mut summary = format!(
        "Graded {}, and reused {}.\n\n",
        text::count(marks.graded, "file"),
        text::count(marks.reused, "earlier result")
    );
    for &exercise in &marks.matched.exercises {
        summary += &format!("{:17} {}\n", exercise.name, statuses(marks.in_exercise(exercise)));
    }
    let (mut guesses, mut reviews, mut late, mut drafts) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let (mut penalties, mut untimed) = (Vec::new(), Vec::new());
    for mark in &marks.all {
        let whose = format!("{} {}", mark.student.key, mark.exercise.name);
        if let Some(file) = mark.submission().filter(|file| !file.notes.is_empty()) {
            guesses.push(format!("{}: {}", file.entry, file.notes.join("; ")));
        }
        if mark.awaits_review() {
            reviews.push(format!("{whose}: {}", mark.note()));
        }
        if mark.taken_off() > 0.0 {
            penalties.push(format!(
                "{whose}: {}, -{}",
                mark.attempt().lateness,
                figure(mark.taken_off())
            ));
        } else if mark.attempt().lateness.is_late()
            && !mark.is_only_late()
            && !(mark.attempt().penalty > 0.0 && mark.awaits_review())
        {
            late.push(format!("{whose}: {}", mark.attempt().lateness));
        } else if mark.attempt().lateness == Lateness::Unknown {
            untimed.push(whose.clone());
        }
        if mark.student.is_draft && mark.submission().is_some() {
            drafts.push(whose);
        }
    }
    let mut comments = Vec::new();
    for student in marks.matched.students.iter().filter(|student| !student.comments.is_empty()) {
        comments.push(format!("{}: {}", student.key, student.comments.join(" ")));
    }
    let identical = notices.identical.iter();
    let identical = identical.map(|(exercise, keys)| format!("{exercise}: {}", keys.join(", ")));
    let mut untimed = section("Time not known, so nothing taken off", &untimed);
    if !untimed.is_empty() && marks.matched.downloads.iter().any(|one| one.lms == Lms::Moodle) {
        untimed += "Moodle's times are in its worksheet. Give a fresh one, in English, with --gradebook.\n";
    }
    summary
        + &section("Guesses", &guesses)
        + &section("To review", &reviews)
        + &section("Comments from students", &comments)
        + &section("Identical files", &Vec::from_iter(identical))
        + &section("Late, with points taken off", &penalties)
        + &section("Late, with nothing taken off", &late)
        + &untimed
        + &section("Drafts, marked as they are", &drafts)
}

/// The late work that does not count, for want of a rule.
pub fn undecided_late_work(marks: &ClassMarks) -> String {
    let mut lines = Vec::new();
    for mark in marks
        .all
        .iter()
        .filter(|mark| mark.late_work == LateWork::Undecided && !mark.is_set_by_hand())
    {
        let Some(late) = mark.attempts.iter().rfind(|attempt| attempt.lateness.is_late()) else {
            continue;
        };
        let outcome = if mark.is_only_late() {
            "only late work, so not in the upload"
        } else {
            "the last attempt on time counts"
        };
        let how_late = if late.lateness == Lateness::Flagged {
            String::new()
        } else {
            format!(" ({} late)", late.lateness)
        };
        lines.push(format!("{} {}: {outcome}{how_late}", mark.student.key, mark.exercise.name));
    }
    if lines.is_empty() {
        return String::new();
    }
    whole_section("Late work that does not count", &lines)
        + "To count it, add --late-penalty PERCENT, which is taken off for each day. With 0, it counts in full.\n"
}

pub fn moves(moved: &[Move]) -> String {
    let line = |Move { student, exercise, was, now }: &Move| {
        format!("{student} {exercise}: {was} -> {now}")
    };
    section("Marks that moved", &Vec::from_iter(moved.iter().map(line)))
}

/// Empty if there are no lines. A long one is cut, as the report has it all.
pub fn section(heading: &str, lines: &[String]) -> String {
    section_of(heading, lines, LINES_SHOWN)
}

/// For students whom the instructor must do something about.
pub fn whole_section(heading: &str, lines: &[String]) -> String {
    section_of(heading, lines, lines.len())
}

fn section_of(heading: &str, lines: &[String], shown: usize) -> String {
    if lines.is_empty() {
        return String::new();
    }
    let mut section = format!("\n{heading} ({}):\n", lines.len());
    for line in lines.iter().take(shown) {
        section += &format!("  {}\n", text::one_line(line, 300));
    }
    if lines.len() > shown {
        section += &format!("  ... and {} more\n", lines.len() - shown);
    }
    section
}

/// As in `3 failed, 12 passed`.
pub fn statuses<'a>(marks: impl Iterator<Item = &'a Mark<'a>>) -> String {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for mark in marks {
        *counts.entry(mark.status().name()).or_default() += 1;
    }
    counts.iter().map(|(status, count)| format!("{count} {status}")).collect::<Vec<_>>().join(", ")
}
