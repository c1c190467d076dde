//! One student's mark in one exercise, after lateness and overrides.

use std::sync::Arc;

use grader::{Report, Status};
use problem::Exercise;

use crate::matching::{Pick, PickDetails, Student, Submission};
use crate::overrides::Override;
use crate::sheet::figure;
use crate::timing::{LateWork, Lateness};

const MISSING: &str = "missing";
const NEEDS_REVIEW: &str = "needs-review";
/// The statuses that have no score.
pub const UNMARKED: [&str; 3] = [MISSING, NEEDS_REVIEW, "grader-error"];

pub struct Mark<'a> {
    pub student: &'a Student,
    pub exercise: &'static Exercise,
    pub details: &'a PickDetails,
    pub late_work: LateWork,
    /// The attempts that are marked, the earliest first.
    pub handed_in: Vec<MarkedAttempt<'a>>,
    /// Those of them that no later one has replaced.
    pub attempts: Vec<MarkedAttempt<'a>>,
    /// The index of the attempt that counts.
    pub counted: usize,
    /// Where the student's two files look swapped, the other one's report in this exercise.
    pub if_swapped: Option<Arc<Report>>,
    pub by_hand: Option<Override>,
    pub max: u32,
}

#[derive(Clone)]
pub struct MarkedAttempt<'a> {
    pub pick: &'a Pick,
    pub report: Option<Arc<Report>>,
    pub lateness: Lateness,
    /// In points, for being late.
    pub penalty: f64,
    pub is_fix: bool,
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
        self.handed_in.last().expect("there is a pick, even for missing work").pick
    }

    /// Whether the attempt that counts is the last.
    pub fn is_newest(&self) -> bool {
        std::ptr::eq(self.attempt().pick, self.newest())
    }

    /// Marks each attempt, and chooses the one that counts.
    pub fn choose(&mut self, grade: impl Fn(&'a Submission) -> Arc<Report>) {
        self.attempts.clear();
        for mut attempt in self.handed_in.clone() {
            attempt.report = attempt.pick.file().map(&grade);
            if attempt.is_fix && !self.attempts.is_empty() {
                let MarkedAttempt { lateness, penalty, .. } = *self.attempt();
                self.attempts[self.counted] = MarkedAttempt { lateness, penalty, ..attempt };
            } else {
                // One whose time is not known may be late, so it displaces no better work.
                if attempt.lateness == Lateness::OnTime {
                    self.attempts.retain(|earlier| earlier.lateness.is_late());
                }
                self.attempts.push(attempt);
            }
            self.counted = self.best();
        }
    }

    /// The index of the best attempt after its penalty, or of the earlier of two equal ones. One
    /// with no score could have full marks, so it waits for a person unless it cannot win.
    fn best(&self) -> usize {
        let max = f64::from(self.max);
        let mut best: Option<(usize, f64)> = None;
        for (index, attempt) in self.attempts.iter().enumerate() {
            let may_count = self.late_work != LateWork::Undecided || !attempt.lateness.is_late();
            let worth = (attempt.score().unwrap_or(max) - attempt.penalty).max(0.0);
            if may_count && best.is_none_or(|(_, most)| worth > most) {
                best = Some((index, worth));
            }
        }
        best.map_or(self.attempts.len() - 1, |(index, _)| index)
    }

    /// Whether the instructor has given the mark.
    pub fn is_set_by_hand(&self) -> bool {
        self.by_hand.as_ref().is_some_and(|by_hand| by_hand.mark.is_some())
    }

    /// Whether all the work is late, and no rule says yet what it is worth.
    pub fn is_only_late(&self) -> bool {
        self.late_work == LateWork::Undecided
            && self.attempt().lateness.is_late()
            && !self.is_set_by_hand()
    }

    /// The points that lateness takes off. A mark by hand stands in place of that too.
    pub fn taken_off(&self) -> f64 {
        if self.is_set_by_hand() {
            0.0
        } else {
            self.attempt().penalty.min(self.own_score().unwrap_or(0.0))
        }
    }

    /// Why a person must mark it.
    pub fn review(&self) -> Option<String> {
        match (self.attempt().pick, &self.if_swapped) {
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
        let own = Some(report).filter(|_| report.doubt.is_some());
        let score = self.if_swapped.as_ref().or(own)?.score;
        // A mark by hand stands in place of the penalty, so this one has it taken off.
        Some((f64::from(score) - self.attempt().penalty).max(0.0))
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
                match self.late_work {
                    LateWork::Undecided => "an earlier attempt counts, as a later one may be late",
                    _ => "another attempt counts, as the last does no better after its penalty",
                }
                .to_owned(),
            );
        }
        if self.is_only_late() {
            notes.push("late, so not uploaded until there is a rule for late work".to_owned());
        }
        let mut earlier = self.details.earlier.iter();
        if self.attempt().lateness.is_late()
            && let Some(Pick::Review(reason)) = earlier.rfind(|pick| pick.file().is_none())
        {
            notes.push(format!("an earlier attempt could not be marked: {reason}"));
        }
        notes.extend(self.review().filter(|_| !self.is_set_by_hand()));
        if let Some(mark) = self.suggestion().filter(|_| self.awaits_review()) {
            notes.push(format!("the suggested mark is {}", figure(mark)));
        }
        match (self.own_status(), &self.attempt().report) {
            (MarkStatus::Graded(Status::GraderError), Some(report)) => {
                notes.extend(report.message.clone())
            }
            (MarkStatus::Missing, _) if !self.student.other_files.is_empty() => {
                let names =
                    Vec::from_iter(self.student.other_files.iter().map(|file| file.name.as_str()));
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
/// part's status is among `as_zero`, or while any is only late. A fault of the grader's is never a mark.
pub fn share(marks: &[Mark], as_zero: &[String]) -> Option<f64> {
    let (mut total, mut max) = (0.0, 0);
    for mark in marks {
        let status = mark.status();
        let is_zero =
            status != MarkStatus::Graded(Status::GraderError) && as_zero.contains(&status.name());
        match mark.score() {
            _ if mark.is_only_late() => return None,
            Some(score) => total += score,
            None if is_zero => {}
            None => return None,
        }
        max += mark.max;
    }
    Some(total / f64::from(max))
}
