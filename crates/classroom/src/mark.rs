//! One student's mark in one exercise, after lateness and overrides.

use std::sync::Arc;

use grader::{Points, Report, Status};
use problems::Exercise;

use crate::intake::{Pick, PickDetails, Student, Submission};
use crate::overrides::Override;
use crate::sheet::figure;
use crate::timing::Lateness;

const MISSING: &str = "missing";
const NEEDS_REVIEW: &str = "needs-review";
/// The statuses that have no score.
pub const UNMARKED: [&str; 3] = [MISSING, NEEDS_REVIEW, "grader-error"];

pub struct Mark<'a> {
    pub student: &'a Student,
    pub exercise: &'static Exercise,

    pub details: &'a PickDetails,
    /// Those that could count, the earliest first. Unless late work costs points, that is the
    /// newest.
    pub attempts: Vec<MarkedAttempt<'a>>,
    /// The index of the attempt that counts.
    pub counted: usize,
    /// Where the student's two files look swapped, what the other one scores in this exercise.
    pub if_swapped: Option<Points>,
    pub by_hand: Option<Override>,
    pub max: u32,
}

pub struct MarkedAttempt<'a> {
    pub pick: &'a Pick,
    pub report: Option<Arc<Report>>,
    pub lateness: Lateness,
    /// In points, for being late.
    pub penalty: f64,
}

/// The `status` column of `grades.csv`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MarkStatus {
    Graded(Status),
    Missing,
    NeedsReview,
}

impl MarkStatus {
    pub fn name(self) -> String {
        match self {
            MarkStatus::Graded(status) => status.name(),
            MarkStatus::Missing => MISSING.to_owned(),
            MarkStatus::NeedsReview => NEEDS_REVIEW.to_owned(),
        }
    }
}

impl MarkedAttempt<'_> {
    /// Before the penalty. There is none if a person must look, or the grader failed.
    pub fn score(&self) -> Option<f64> {
        let report = self.report.as_ref()?;
        if report.status == Status::GraderError || report.review.is_some() {
            return None;
        }
        Some(report.score.into())
    }
}

impl<'a> Mark<'a> {
    /// The one that counts.
    pub fn attempt(&self) -> &MarkedAttempt<'a> {
        &self.attempts[self.counted]
    }

    pub fn submission(&self) -> Option<&'a Submission> {
        self.attempt().pick.file()
    }

    pub fn newest(&self) -> &'a Pick {
        self.attempts.last().expect("there is a pick, even for missing work").pick
    }

    /// Whether the attempt that counts is the last.
    pub fn is_newest(&self) -> bool {
        self.counted + 1 == self.attempts.len()
    }

    /// Marks each attempt, and takes the best after its penalty, or the earlier of two equal ones.
    /// One with no score could have full marks, so it waits for a person unless it cannot win.
    pub fn choose(&mut self, grade: impl Fn(&'a Submission) -> Arc<Report>) {
        for attempt in &mut self.attempts {
            attempt.report = attempt.pick.file().map(&grade);
        }
        let max = f64::from(self.max);
        let worth = |one: &MarkedAttempt| (one.score().unwrap_or(max) - one.penalty).max(0.0);
        self.counted = 0;
        for (index, attempt) in self.attempts.iter().enumerate() {
            if worth(attempt) > worth(self.attempt()) {
                self.counted = index;
            }
        }
    }

    /// The points that lateness takes off. A mark by hand stands in place of that too.
    pub fn taken_off(&self) -> f64 {
        let is_set = self.by_hand.as_ref().is_some_and(|by_hand| by_hand.mark.is_some());
        if is_set { 0.0 } else { self.attempt().penalty.min(self.own_score().unwrap_or(0.0)) }
    }

    /// Why a person must mark it.
    pub fn review(&self) -> Option<String> {
        match (self.attempt().pick, self.if_swapped) {
            (Pick::Review(reason), _) => Some(reason.clone()),
            (_, Some(_)) => {
                Some("the recursive and the non-recursive file look swapped".to_owned())
            }
            _ => self.attempt().report.as_ref()?.review.clone(),
        }
    }

    /// The mark that a person is offered, where the grader has doubts about its own.
    pub fn suggestion(&self) -> Option<f64> {
        let report = self.attempt().report.as_ref()?;
        let own = if report.doubt.is_some() { Some(report.score) } else { None };
        // A mark by hand stands in place of the penalty, so this one has it taken off.
        Some((f64::from(self.if_swapped.or(own)?) - self.attempt().penalty).max(0.0))
    }

    /// What the grader made of it, before any override.
    pub fn own_status(&self) -> MarkStatus {
        match &self.attempt().report {
            _ if self.review().is_some() => MarkStatus::NeedsReview,
            Some(report) => MarkStatus::Graded(report.status),
            None => MarkStatus::Missing,
        }
    }

    /// A pass stays one, whatever is taken off it.
    pub fn status(&self) -> MarkStatus {
        let own = self.own_status();
        match self.by_hand.as_ref().and_then(|by_hand| by_hand.mark) {
            None => own,
            Some(_) if own == MarkStatus::Graded(Status::Passed) => own,
            Some(mark) if mark < self.max.into() => MarkStatus::Graded(Status::Failed),
            Some(_) => MarkStatus::Graded(Status::Passed),
        }
    }

    /// What the grader gave, before any override.
    pub fn own_score(&self) -> Option<f64> {
        match self.own_status() {
            MarkStatus::Graded(Status::GraderError)
            | MarkStatus::Missing
            | MarkStatus::NeedsReview => None,
            MarkStatus::Graded(_) => {
                self.attempt().report.as_ref().map(|report| report.score.into())
            }
        }
    }

    /// The mark by hand, or else the grader's after the penalty.
    pub fn before_adjustment(&self) -> Option<f64> {
        let by_hand = self.by_hand.as_ref().and_then(|by_hand| by_hand.mark);
        by_hand.or(self.own_score().map(|score| score - self.taken_off()))
    }

    pub fn score(&self) -> Option<f64> {
        let adjust = self.by_hand.as_ref().and_then(|by_hand| by_hand.adjust).unwrap_or(0.0);
        Some((self.before_adjustment()? + adjust).clamp(0.0, self.max.into()))
    }

    /// Whether a person must look at it before it has a mark.
    pub fn awaits_review(&self) -> bool {
        self.score().is_none() && self.status() != MarkStatus::Missing
    }

    /// The override's reason, what lateness did, the cause of a review, and each guess.
    pub fn note(&self) -> String {
        let mut notes = Vec::new();
        if let Some(by_hand) = &self.by_hand {
            notes.extend(by_hand.due.map(|due| format!("own deadline {due}")));
            let reason = &by_hand.reason;
            match (by_hand.signed(), self.score()) {
                (Some(change), None) => {
                    notes.push(format!("no mark to adjust by {change}: {reason}"))
                }
                (Some(change), _) => notes.push(format!("adjusted by {change}: {reason}")),
                _ if by_hand.mark.is_some() => notes.push(format!("override: {reason}")),
                _ if reason.is_empty() => {}
                _ => notes.push(format!("comment: {reason}")),
            }
        }
        if self.taken_off() > 0.0 {
            notes.push(format!("{} taken off for lateness", figure(self.taken_off())));
        } else if self.attempt().penalty > 0.0 && self.awaits_review() {
            notes.push(format!(
                "late, so a mark by hand should have {} taken off",
                figure(self.attempt().penalty)
            ));
        }
        if !self.is_newest() {
            notes.push(
                "an earlier attempt counts, as no later one does better after its penalty"
                    .to_owned(),
            );
        }
        let mut earlier = self.details.earlier.iter();
        if self.attempt().lateness.is_late()
            && let Some(Pick::Review(reason)) = earlier.rfind(|pick| pick.file().is_none())
        {
            notes.push(format!("an earlier attempt could not be marked: {reason}"));
        }
        notes.extend(self.review());
        if let Some(mark) = self.suggestion().filter(|_| self.awaits_review()) {
            notes.push(format!("the suggested mark is {}", figure(mark)));
        }
        match (self.own_status(), &self.attempt().report) {
            (MarkStatus::Graded(Status::GraderError), Some(report)) => {
                notes.extend(report.message.clone())
            }
            (MarkStatus::Missing, _) if !self.student.other_files.is_empty() => {
                let names =
                    Vec::from_iter(self.student.other_files.iter().map(|[name, _]| name.as_str()));
                notes.push(format!("taken for no solution: {}", names.join(", ")));
            }
            _ => {}
        }
        notes.extend(self.submission().iter().flat_map(|file| file.notes.clone()));
        if self.student.is_draft && self.own_status() != MarkStatus::Missing {
            notes.push("a draft, which was never submitted".to_owned());
        }
        notes.join("; ")
    }
}

/// One student's total, from 0 to 1. There is none while any part has no score, unless that
/// part's status is among `as_zero`. A fault of the grader's is never a mark.
pub fn share(marks: &[Mark], as_zero: &[String]) -> Option<f64> {
    let (mut total, mut max) = (0.0, 0);
    for mark in marks {
        let status = mark.status();
        let is_zero =
            status != MarkStatus::Graded(Status::GraderError) && as_zero.contains(&status.name());
        match mark.score() {
            Some(score) => total += score,
            None if is_zero => {}
            None => return None,
        }
        max += mark.max;
    }
    Some(total / f64::from(max))
}
