//! What a student is sent. It never holds the seed, which `cases` would turn into every answer.

use grader::{Report, Status, Verdict, render};

use super::per_student::VERSION;
use crate::marking::mark::{Mark, MarkStatus, MarkedAttempt};
use crate::sheet::figure;
use crate::timing::{LateWork, Lateness};

/// `marks` are one student's. `scaled` is their total on a scale of `out_of`.
pub fn text(marks: &[Mark], scaled: Option<&str>, out_of: f64) -> String {
    let student = marks[0].student;
    let [name, key] = [&student.name, &student.key].map(|text| text::one_line(text, 100));
    let exercises: String = marks.iter().map(exercise).collect();
    let mut total = total(marks);
    let max: u32 = marks.iter().map(|mark| mark.max).sum();
    if let Some(scaled) = scaled
        && out_of != f64::from(max)
    {
        total += &format!("\nIn the gradebook: {scaled}/{}", figure(out_of));
    }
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
    text + &findings(mark) + "\n" + &render::plain_labelled("Next:", &next_step(mark))
}

/// What the grader made of the work. A mark by hand does not hide a bug from its author.
fn findings(mark: &Mark) -> String {
    let is_set = mark.is_set_by_hand();
    let mut text = String::new();
    if let Some(reason) = mark.review().filter(|_| !is_set) {
        text += &format!("Your instructor will look at this: {reason}\n");
    }
    let status = mark.own_status();
    if let Some(other) = &mark.if_swapped {
        text += &format!(
            "Your other file was written for {}. Here is what the grader finds in it.\n\n",
            other.name
        );
    } else if shown_report(mark).is_some() && (is_set || status == MarkStatus::NeedsReview) {
        text += "Here is what the grader finds. These points are not your mark.\n\n";
    }
    text + &match (shown_report(mark), status) {
        (Some(report), _) => render::plain_details(report),
        (None, MarkStatus::Graded(Status::NotStarted)) => {
            "The file is the template, with no solution in it.\n".to_owned()
        }
        _ if is_set => String::new(),
        (None, MarkStatus::Graded(_)) => {
            "The grader failed on this file, which is not your fault. It has no mark yet.\n"
                .to_owned()
        }
        (None, MarkStatus::NeedsReview) => String::new(),
        (None, MarkStatus::Missing) => what_came_instead(mark),
    }
}

/// A charge of copying is for the instructor to make.
fn shown_report<'a>(mark: &'a Mark) -> Option<&'a Report> {
    let report = mark.if_swapped.as_ref().or(mark.attempt().report.as_ref())?;
    let has_details = match report.status {
        Status::Passed | Status::Failed => report.verdict != Verdict::PastedSolver,
        Status::CompileError => report.review.is_none(),
        Status::NotStarted | Status::GraderError => false,
    };
    if has_details { Some(report) } else { None }
}

fn what_came_instead(mark: &Mark) -> String {
    let others = &mark.student.other_files;
    if others.is_empty() {
        return "No file was found for this exercise.\n".to_owned();
    }
    let names = Vec::from_iter(others.iter().map(|file| file.name.as_str()));
    format!(
        "You handed in {}, but no Rust file with a solution to this exercise.\n",
        text::one_line(&text::list(&names), 300)
    )
}

fn next_step(mark: &Mark) -> String {
    const SUBMIT: &str = "`cargo xtask submit --name \"Last, First\"` writes the right files.";
    let (name, is_set) = (mark.exercise.name, mark.is_set_by_hand());
    let Some(report) = shown_report(mark) else {
        return match mark.own_status() {
            _ if is_set => "ask your instructor if you have a question about this mark.".to_owned(),
            _ if mark.awaits_review() => {
                "wait for your mark. Keep your file, as your instructor may ask for it.".to_owned()
            }
            _ => format!(
                "if you have a solution, ask your instructor whether you may still hand it in. {SUBMIT}"
            ),
        };
    };
    let place = report.first_line().map_or(String::new(), |line| format!(", at line {line}"));
    match report.status {
        Status::Passed if mark.if_swapped.is_some() => {
            format!("take care with the names of your files. {SUBMIT}")
        }
        Status::Passed => format!(
            "the grader finds nothing to fix. For advice on your style, run `cargo clippy -p {name}`."
        ),
        Status::CompileError => {
            format!("fix the first error{place}. Then run `cargo xtask grade {name}`.")
        }
        _ => format!(
            "fix the first problem above{place}. `cargo xtask grade {name}` marks your file again, and `cargo xtask hint {name}` gives a hint."
        ),
    }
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
