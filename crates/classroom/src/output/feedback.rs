//! What a student is sent. It never holds the seed, which `cases` would turn into every answer.

use grader::{Status, render};

use super::per_student::VERSION;
use crate::marks::{Mark, Outcome};
use crate::sheet::figure;

/// `marks` are one student's.
pub fn text(marks: &[Mark]) -> String {
    let student = marks[0].student;
    let [name, key] = [&student.name, &student.key].map(|text| text::one_line(text, 100));
    let exercises: String = marks.iter().map(exercise).collect();
    text::inert(&format!(
        "Feedback for {name} ({key})\n{exercises}\nMarked by Gridwise {VERSION}.\n"
    ))
}

fn exercise(mark: &Mark) -> String {
    let is_set = mark.by_hand.as_ref().is_some_and(|by_hand| by_hand.mark.is_some());
    let mut heading =
        Vec::from_iter(mark.score().map(|score| format!("{}/{}", figure(score), mark.max)));
    // The instructor's own mark is not for us to call a pass or a failure.
    if !is_set {
        heading.push(mark.outcome().name());
    }
    let mut text = format!("\n== {}: {} ==\n", mark.exercise.name, heading.join(", "));
    text += &from_instructor(mark);
    if let Some(file) = mark.submission() {
        text +=
            &format!("File: {}\nSHA-256: {}\n\n", text::one_line(&file.entry, 300), file.sha256);
    }
    text += &match (mark.own_outcome(), &mark.report, mark.review()) {
        (Outcome::NeedsReview | Outcome::Missing | Outcome::Graded(Status::GraderError), ..)
            if is_set =>
        {
            String::new()
        }
        (.., Some(reason)) => format!("Your instructor will look at this: {reason}\n"),
        (Outcome::Graded(Status::GraderError), ..) => {
            "The grader failed on this file, which is not your fault. It has no mark yet.\n"
                .to_owned()
        }
        (Outcome::Graded(Status::NotStarted), ..) => {
            "The file is the template, with no solution in it.\n".to_owned()
        }
        (_, Some(report), _) => render::plain_details(report),
        (_, None, _) => "No file was found for this exercise.\n".to_owned(),
    };
    text
}

fn from_instructor(mark: &Mark) -> String {
    let Some(by_hand) = &mark.by_hand else { return String::new() };
    let what = match (by_hand.mark, by_hand.signed().zip(by_hand.mark.or(mark.own_score()))) {
        (_, Some((change, from))) => {
            format!("adjusted this mark by {change}, from {}", figure(from))
        }
        (Some(_), None) => "set this mark".to_owned(),
        (None, None) => "wrote".to_owned(),
    };
    match by_hand.reason.as_str() {
        "" if mark.score().is_none() => String::new(),
        "" => format!("Your instructor {what}.\n"),
        reason => format!("Your instructor {what}: {reason}\n"),
    }
}
