//! What a student is sent. It never holds the seed, which `cases` would turn into every answer.

use grader::{Status, render};

use super::per_student::VERSION;
use crate::marking::mark::{Mark, MarkStatus, MarkedAttempt};
use crate::sheet::figure;
use crate::timing::{LateWork, Lateness};

/// `marks` are one student's.
pub fn text(marks: &[Mark]) -> String {
    let student = marks[0].student;
    let [name, key] = [&student.name, &student.key].map(|text| text::one_line(text, 100));
    let exercises: String = marks.iter().map(exercise).collect();
    let total = total(marks);
    text::inert(&format!(
        "{total}\nFeedback for {name} ({key})\n{exercises}\nMarked by Gridwise {VERSION}.\n"
    ))
}

fn total(marks: &[Mark]) -> String {
    let score = marks.iter().filter_map(Mark::score).fold(0.0, |sum, score| sum + score);
    let max: u32 = marks.iter().map(|mark| mark.max).sum();
    let waiting = marks.iter().filter(|mark| mark.awaits_review());
    let waiting = Vec::from_iter(waiting.map(|mark| mark.exercise.name));
    if waiting.is_empty() {
        format!("Total: {}/{max}", figure(score))
    } else if waiting.len() == marks.len() {
        "Total: not marked yet".to_owned()
    } else {
        format!(
            "Total so far: {}/{max}, with no mark yet for {}",
            figure(score),
            waiting.join(" and ")
        )
    }
}

fn exercise(mark: &Mark) -> String {
    let is_set = mark.is_set_by_hand();
    let mut heading =
        Vec::from_iter(mark.score().map(|score| format!("{}/{}", figure(score), mark.max)));
    // The status `failed` only means that some points were lost. And the instructor's own mark is
    // not for us to call a pass.
    if !is_set && mark.status() != MarkStatus::Graded(Status::Failed) {
        heading.push(mark.status().name());
    }
    let mut text = format!("\n== {}: {} ==\n", mark.exercise.name, heading.join(", "));
    if !is_set {
        text += &lateness(mark);
    }
    text += &from_instructor(mark);
    if let Some(file) = mark.submission() {
        text +=
            &format!("File: {}\nSHA-256: {}\n\n", text::one_line(&file.entry, 300), file.sha256);
    }
    text += &match (mark.own_status(), &mark.attempt().report, mark.review()) {
        (
            MarkStatus::NeedsReview | MarkStatus::Missing | MarkStatus::Graded(Status::GraderError),
            ..,
        ) if is_set => String::new(),
        (.., Some(reason)) => format!("Your instructor will look at this: {reason}\n"),
        (MarkStatus::Graded(Status::GraderError), ..) => {
            "The grader failed on this file, which is not your fault. It has no mark yet.\n"
                .to_owned()
        }
        (MarkStatus::Graded(Status::NotStarted), ..) => {
            "The file is the template, with no solution in it.\n".to_owned()
        }
        (_, Some(report), _) => render::plain_details(report),
        (_, None, _) => "No file was found for this exercise.\n".to_owned(),
    };
    text
}

/// The sum that gives the mark, and what any other attempt would have got.
fn lateness(mark: &Mark) -> String {
    let mut text = String::new();
    if let Some(due) = mark.by_hand.as_ref().and_then(|by_hand| by_hand.due) {
        text += &format!("Your own deadline was {due}.\n");
    }
    if mark.own_score().is_none() {
        return text;
    }
    if mark.is_only_late() {
        return text + "Your work was late. Your instructor decides whether it counts.\n";
    }
    if let [only] = &mark.attempts[..] {
        if only.penalty > 0.0 {
            text += &format!("Your work was {}.\n", sum(only));
        }
        return text;
    }
    text += match mark.late_work {
        LateWork::Undecided => "A late attempt does not count:\n",
        _ => "The best of these attempts counts:\n",
    };
    for (index, attempt) in mark.attempts.iter().enumerate() {
        let name = attempt.pick.file().map_or("a file that cannot be marked", |file| &file.entry);
        let counts = if index == mark.counted { " (this one counts)" } else { "" };
        text += &format!("- {}{counts}\n  {}\n", sum(attempt), text::one_line(name, 300));
    }
    text
}

/// As in `1 d 2 h late: 100 - 20 (the penalty for 2 days) = 80`.
fn sum(attempt: &MarkedAttempt) -> String {
    let when = match attempt.lateness {
        Lateness::OnTime => "on time".to_owned(),
        Lateness::Flagged => "late".to_owned(),
        Lateness::Unknown => "time not known".to_owned(),
        Lateness::Minutes(_) => format!("{} late", attempt.lateness),
    };
    let Some(score) = attempt.score() else { return when };
    if attempt.penalty == 0.0 {
        return format!("{when}: {score} points");
    }
    let days = text::count(attempt.lateness.days_begun() as usize, "day");
    let penalty = attempt.penalty.min(score);
    format!(
        "{when}: {score} - {} (the penalty for {days}) = {}",
        figure(penalty),
        figure(score - penalty)
    )
}

fn from_instructor(mark: &Mark) -> String {
    let Some(by_hand) = &mark.by_hand else { return String::new() };
    let what = match (by_hand.mark, by_hand.signed().zip(mark.before_adjustment())) {
        (_, Some((change, from))) => {
            format!("adjusted this mark by {change}, from {}", figure(from))
        }
        (Some(_), None) => "set this mark".to_owned(),
        (None, None) => "wrote".to_owned(),
    };
    match by_hand.reason.as_str() {
        "" if mark.score().is_none() || !by_hand.changes_mark() => String::new(),
        "" => format!("Your instructor {what}.\n"),
        reason => format!("Your instructor {what}: {reason}\n"),
    }
}
