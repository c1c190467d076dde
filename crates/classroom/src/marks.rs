//! Every student's mark in every assigned exercise.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use grader::{Course, Grader, Probe, Report, Status};
use problems::Exercise;
use runner::Source;

use crate::intake::{Intake, Pick, PickDetails, Student, Submission};
use crate::naming::normalised;
use crate::overrides::{Override, Overrides};
use crate::sheet::figure;
use crate::timing::{Deadline, LateRule, Lateness};
use crate::{needs_newer_rust, pair};

const MISSING: &str = "missing";
const NEEDS_REVIEW: &str = "needs-review";
/// The statuses that have no score.
pub const UNMARKED: [&str; 3] = [MISSING, NEEDS_REVIEW, "grader-error"];
/// A longer input is not read on a page, and would fill the memory in a large class.
const LONGEST_KEPT_INPUT: usize = 2_000;

pub struct Marks<'a> {
    pub(crate) intake: &'a Intake,
    pub(crate) grader: &'a Grader,
    /// Student by student.
    pub(crate) all: Vec<Mark<'a>>,
    /// Of the distinct files, how many were graded now, and how many had a cached result.
    pub(crate) graded: usize,
    pub(crate) reused: usize,
    /// The files that had one.
    cached: HashSet<FileKey<'a>>,
    /// The measures of the references of the [`pair`], where the course has them.
    pub(crate) references: Option<[Probe; 2]>,
}

/// An exercise's name, and a text that was handed in for it.
type FileKey<'a> = (&'static str, &'a str);

pub struct Mark<'a> {
    pub student: &'a Student,
    pub exercise: &'static Exercise,

    pub details: &'a PickDetails,
    /// Those that could count, the earliest first. Unless late work costs points, that is the newest.
    pub attempts: Vec<MarkedAttempt<'a>>,
    /// The index of the attempt that counts.
    pub counted: usize,
    /// Where the student's two files look swapped, what the other one scores in this exercise.
    pub if_swapped: Option<u32>,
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

impl<'a> Marks<'a> {
    /// `progress` is told how many files are done, out of how many.
    pub fn grade(
        intake: &'a Intake,
        grader: &'a Grader,
        overrides: &Overrides,
        jobs: usize,
        progress: impl Fn(usize, usize) + Sync,
    ) -> Result<Marks<'a>> {
        let mut all = Vec::new();
        for student in &intake.students {
            for (at, &exercise) in intake.exercises.iter().enumerate() {
                let by_hand = overrides.get(&(student.key.clone(), exercise.name)).cloned();
                let own_due = by_hand.as_ref().and_then(|by_hand| by_hand.due);
                let deadline = own_due.map_or(student.deadline, Deadline::Own);
                let max = grader.rubric_for(exercise).total();
                let (pick, details) = (&student.picks[at], &student.pick_details[at]);
                all.push(Mark {
                    student,
                    exercise,
                    details,
                    attempts: attempts(pick, details, deadline, intake.late_rule, max),
                    counted: 0,
                    if_swapped: None,
                    by_hand,
                    max,
                });
            }
        }

        let mut files = Vec::new();
        for mark in &all {
            let sources = mark.attempts.iter().filter_map(|attempt| attempt.pick.file());
            files.extend(sources.map(|file| (mark.exercise, &file.source)));
        }
        files.sort_by_key(|&(exercise, source)| (&source.text, exercise.name));
        files.dedup();
        let known =
            grader::parallel_map(&files, jobs, |(exercise, source)| grader.knows(exercise, source));
        let graded = known.iter().filter(|&&is_known| !is_known).count();
        if graded > 0 {
            grader.prove_toolchain()?;
        }
        let done = AtomicUsize::new(0);
        let reports = grader::parallel_map(&files, jobs, |(exercise, source)| {
            let report = grade(grader, exercise, source);
            progress(done.fetch_add(1, Ordering::Relaxed) + 1, files.len());
            report
        });

        let files = files.iter().map(|(exercise, source)| (exercise.name, source.text.as_str()));
        let cached = files.clone().zip(known).filter(|(_, known)| *known).map(|(file, _)| file);
        let (cached, reports) =
            (HashSet::from_iter(cached), HashMap::<FileKey, _>::from_iter(files.zip(reports)));
        for mark in &mut all {
            let name = mark.exercise.name;
            mark.choose(|file| reports[&(name, file.source.text.as_str())].clone());
        }
        let reused = cached.len();
        let mut marks = Marks { intake, grader, all, graded, reused, cached, references: None };
        marks.find_swaps();
        Ok(marks)
    }

    pub fn has_grader_error(&self) -> bool {
        self.all.iter().any(|mark| mark.status() == MarkStatus::Graded(Status::GraderError))
    }

    /// Marks one student's files afresh. The new results take the place of the cached ones.
    pub(crate) fn grade_again(&mut self, key: &str) {
        for mark in
            self.all.iter_mut().filter(|mark| normalised(&mark.student.key) == normalised(key))
        {
            let exercise = mark.exercise;
            mark.choose(|file| {
                if self.cached.contains(&(exercise.name, file.source.text.as_str())) {
                    self.grader.forget(exercise, &file.source);
                }
                grade(self.grader, exercise, &file.source)
            });
        }
        self.find_swaps();
    }

    pub(crate) fn measure_references(&mut self, course: &Course) {
        let Some(pair) = pair::find(&self.intake.exercises) else { return };
        let probes = pair.map(|at| {
            let exercise = self.intake.exercises[at];
            // A course folder need not have the references.
            self.grader.grade(exercise, &course.reference_source(exercise).ok()?).probe
        });
        self.references = probes[0].zip(probes[1]).map(<[Probe; 2]>::from);
    }

    /// The marks of each student in turn.
    pub(crate) fn by_student(&self) -> impl Iterator<Item = &[Mark<'a>]> {
        self.all.chunks(self.intake.exercises.len())
    }

    pub(crate) fn in_exercise(
        &self,
        exercise: &'static Exercise,
    ) -> impl Iterator<Item = &Mark<'a>> {
        self.all.iter().filter(move |mark| mark.exercise == exercise)
    }

    fn find_swaps(&mut self) {
        let Some([first, second]) = pair::find(&self.intake.exercises) else { return };
        for own in self.all.chunks_mut(self.intake.exercises.len()) {
            (own[first].if_swapped, own[second].if_swapped) = (None, None);
            let reports =
                own[first].attempt().report.as_deref().zip(own[second].attempt().report.as_deref());
            if !reports.is_some_and(|reports| pair::is_swapped(reports.into())) {
                continue;
            }
            for (at, other) in [(first, second), (second, first)] {
                let file = own[other].submission().expect("it has a report");
                own[at].if_swapped = Some(self.grader.grade(own[at].exercise, &file.source).score);
            }
        }
    }
}

/// Under a rule, the last attempt on time and each that may be late. With none, only the newest.
fn attempts<'a>(
    newest: &'a Pick,
    details: &'a PickDetails,
    deadline: Deadline,
    rule: Option<LateRule>,
    max: u32,
) -> Vec<MarkedAttempt<'a>> {
    let earlier = details.earlier.iter().filter(|pick| rule.is_some() && pick.file().is_some());
    let mut attempts: Vec<MarkedAttempt> = Vec::new();
    for pick in earlier.chain([newest]) {
        let lateness = match pick {
            Pick::File(file) => file.timing.lateness(deadline),
            Pick::Review(_) => details.timing.lateness(deadline),
            Pick::Missing => Lateness::OnTime,
        };
        // One whose time is not known may be late, so it displaces no better work.
        if lateness == Lateness::OnTime {
            attempts.retain(|earlier| earlier.lateness.is_late());
        }
        let percent = rule.map_or(0.0, |rule| rule.percent_per_day * lateness.days_begun() as f64);
        let penalty = percent.min(100.0) * f64::from(max) / 100.0;
        attempts.push(MarkedAttempt { pick, report: None, lateness, penalty });
    }
    attempts
}

impl MarkedAttempt<'_> {
    /// Before the penalty. There is none if a person must look, or the grader failed.
    pub fn score(&self) -> Option<f64> {
        let report = self.report.as_ref()?;
        (report.status != Status::GraderError && report.review.is_none())
            .then(|| report.score.into())
    }
}

fn grade(grader: &Grader, exercise: &Exercise, source: &Source) -> Arc<Report> {
    let mut report = grader.grade(exercise, source);
    report.review = needs_newer_rust(&report).or(report.review);
    // The feedback has the drawing and the command.
    report.counterexample.iter_mut().for_each(|example| example.input = String::new());
    for mistake in &mut report.mistakes {
        mistake.input.take_if(|input| input.len() > LONGEST_KEPT_INPUT);
    }
    Arc::new(report)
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
    fn choose(&mut self, grade: impl Fn(&'a Submission) -> Arc<Report>) {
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
