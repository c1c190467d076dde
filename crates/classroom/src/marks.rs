//! Every student's mark in every assigned exercise.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use grader::{Course, Grader, Probe, Report, Status};
use problems::Exercise;
use runner::Source;

use crate::intake::{Intake, Pick, Student, Submission};
use crate::naming::folded;
use crate::overrides::{Override, Overrides};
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
    /// Of the distinct files, how many were graded now, and how many had a kept result.
    pub(crate) graded: usize,
    pub(crate) reused: usize,
    /// The measures of the references of the [`pair`], where the course has them.
    pub(crate) references: Option<[Probe; 2]>,
}

pub struct Mark<'a> {
    pub student: &'a Student,
    pub exercise: &'static Exercise,
    pub pick: &'a Pick,
    pub report: Option<Arc<Report>>,
    /// Where the student's two files look swapped, what the other one scores in this exercise.
    pub if_swapped: Option<u32>,
    pub by_hand: Option<Override>,
    pub max: u32,
    pub late: Option<String>,
}

/// The `status` column of `grades.csv`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Graded(Status),
    Missing,
    NeedsReview,
}

impl Outcome {
    pub fn name(self) -> String {
        match self {
            Outcome::Graded(status) => status.name(),
            Outcome::Missing => MISSING.to_owned(),
            Outcome::NeedsReview => NEEDS_REVIEW.to_owned(),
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
            for (&exercise, pick) in intake.exercises.iter().zip(&student.picks) {
                let late = match pick {
                    Pick::File(file) => file.timing.lateness(intake.due),
                    Pick::Review(_) => student.timing.lateness(intake.due),
                    Pick::Missing => None,
                };
                let by_hand = overrides.get(&(student.key.clone(), exercise.name)).cloned();
                let max = grader.rubric_for(exercise).total();
                all.push(Mark {
                    student,
                    exercise,
                    pick,
                    report: None,
                    if_swapped: None,
                    by_hand,
                    max,
                    late,
                });
            }
        }

        let mut files: Vec<_> = all
            .iter()
            .filter_map(|mark| Some((mark.exercise, &mark.submission()?.source)))
            .collect();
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

        let reports: HashMap<_, _> = files
            .iter()
            .map(|(exercise, source)| (exercise.name, &source.text))
            .zip(reports)
            .collect();
        for mark in &mut all {
            mark.report = mark
                .submission()
                .and_then(|file| reports.get(&(mark.exercise.name, &file.source.text)))
                .cloned();
        }
        let mut marks =
            Marks { intake, grader, all, graded, reused: files.len() - graded, references: None };
        marks.find_swaps();
        Ok(marks)
    }

    pub fn has_grader_error(&self) -> bool {
        self.all.iter().any(|mark| mark.outcome() == Outcome::Graded(Status::GraderError))
    }

    /// Marks one student's files with a grader that has kept no results.
    pub(crate) fn grade_again(&mut self, key: &str, grader: &Grader) {
        for mark in self.all.iter_mut().filter(|mark| folded(&mark.student.key) == folded(key)) {
            mark.report = mark.submission().map(|file| grade(grader, mark.exercise, &file.source));
        }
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
            let reports = own[first].report.as_deref().zip(own[second].report.as_deref());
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
    pub fn submission(&self) -> Option<&'a Submission> {
        if let Pick::File(submission) = self.pick { Some(submission) } else { None }
    }

    /// Why a person must mark it.
    pub fn review(&self) -> Option<String> {
        match (self.pick, self.if_swapped) {
            (Pick::Review(reason), _) => Some(reason.clone()),
            (_, Some(_)) => {
                Some("the recursive and the non-recursive file look swapped".to_owned())
            }
            _ => self.report.as_ref()?.review.clone(),
        }
    }

    /// What the grader made of it, before any override.
    pub fn own_outcome(&self) -> Outcome {
        match &self.report {
            _ if self.review().is_some() => Outcome::NeedsReview,
            Some(report) => Outcome::Graded(report.status),
            None => Outcome::Missing,
        }
    }

    /// A pass stays one, whatever is taken off it.
    pub fn outcome(&self) -> Outcome {
        let own = self.own_outcome();
        match self.by_hand.as_ref().and_then(|by_hand| by_hand.mark) {
            None => own,
            Some(_) if own == Outcome::Graded(Status::Passed) => own,
            Some(mark) if mark < self.max.into() => Outcome::Graded(Status::Failed),
            Some(_) => Outcome::Graded(Status::Passed),
        }
    }

    /// What the grader gave, before any override.
    pub fn own_score(&self) -> Option<f64> {
        match self.own_outcome() {
            Outcome::Graded(Status::GraderError) | Outcome::Missing | Outcome::NeedsReview => None,
            Outcome::Graded(_) => self.report.as_ref().map(|report| report.score.into()),
        }
    }

    pub fn score(&self) -> Option<f64> {
        let Some(Override { mark, adjust, .. }) = self.by_hand else { return self.own_score() };
        Some((mark.or(self.own_score())? + adjust.unwrap_or(0.0)).clamp(0.0, self.max.into()))
    }

    /// Whether a person must look at it before it has a mark.
    pub fn awaits_review(&self) -> bool {
        self.score().is_none() && self.outcome() != Outcome::Missing
    }

    /// The override's reason, the cause of a review, and each guess.
    pub fn note(&self) -> String {
        let mut notes = Vec::new();
        if let Some(by_hand) = &self.by_hand {
            notes.push(match (by_hand.signed(), self.score()) {
                _ if by_hand.is_comment() => format!("comment: {}", by_hand.reason),
                (Some(change), None) => {
                    format!("no mark to adjust by {change}: {}", by_hand.reason)
                }
                (Some(change), _) => format!("adjusted by {change}: {}", by_hand.reason),
                (None, _) => format!("override: {}", by_hand.reason),
            });
        }
        notes.extend(self.review());
        match (self.own_outcome(), &self.report) {
            (Outcome::Graded(Status::GraderError), Some(report)) => {
                notes.extend(report.message.clone())
            }
            (Outcome::Missing, _) if !self.student.other_files.is_empty() => {
                notes.push(format!(
                    "taken for no solution: {}",
                    self.student.other_files.join(", ")
                ));
            }
            _ => {}
        }
        notes.extend(self.submission().iter().flat_map(|file| file.notes.clone()));
        if self.student.is_draft && self.own_outcome() != Outcome::Missing {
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
        let outcome = mark.outcome();
        let is_zero =
            outcome != Outcome::Graded(Status::GraderError) && as_zero.contains(&outcome.name());
        total += mark.score().or(is_zero.then_some(0.0))?;
        max += mark.max;
    }
    Some(total / f64::from(max))
}
