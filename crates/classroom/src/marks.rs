//! Every student's mark in every assigned exercise.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use grader::{Grader, Report, Status};
use problems::Exercise;

use crate::intake::{Intake, Pick, Student, Submission};
use crate::overrides::{Override, Overrides};

const MISSING: &str = "missing";
const NEEDS_REVIEW: &str = "needs-review";
/// The statuses that have no score.
pub const UNMARKED: [&str; 3] = [MISSING, NEEDS_REVIEW, "grader-error"];

pub struct Marks<'a> {
    pub(crate) intake: &'a Intake,
    pub(crate) grader: &'a Grader,
    /// Student by student.
    pub(crate) all: Vec<Mark<'a>>,
    /// Of the distinct files, how many were graded now, and how many had a kept result.
    pub(crate) graded: usize,
    pub(crate) reused: usize,
}

pub struct Mark<'a> {
    pub student: &'a Student,
    pub exercise: &'static Exercise,
    pub pick: &'a Pick,
    pub report: Option<Arc<Report>>,
    pub by_hand: Option<Override>,
    pub max: u32,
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
            all.extend(intake.exercises.iter().zip(&student.picks).map(|(&exercise, pick)| Mark {
                student,
                exercise,
                pick,
                report: None,
                by_hand: overrides.get(&(student.key.clone(), exercise.name)).cloned(),
                max: grader.rubric_for(exercise).total(),
            }));
        }

        let mut files: Vec<_> = all
            .iter()
            .filter_map(|mark| Some((mark.exercise, &mark.submission()?.source)))
            .collect();
        files.sort_by_key(|&(exercise, source)| (&source.text, exercise.name));
        files.dedup();
        let graded =
            files.iter().filter(|(exercise, source)| !grader.knows(exercise, source)).count();
        if graded > 0 {
            grader.prove_toolchain()?;
        }
        let done = AtomicUsize::new(0);
        let reports = grader::parallel_map(&files, jobs, |(exercise, source)| {
            let mut report = grader.grade(exercise, source);
            // It can be large, and the feedback has the drawing and the command.
            report.counterexample.iter_mut().for_each(|example| example.input = String::new());
            progress(done.fetch_add(1, Ordering::Relaxed) + 1, files.len());
            Arc::new(report)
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
        Ok(Marks { intake, grader, all, graded, reused: files.len() - graded })
    }

    pub fn has_grader_error(&self) -> bool {
        self.all.iter().any(|mark| mark.status() == Status::GraderError.name())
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
}

impl<'a> Mark<'a> {
    pub fn submission(&self) -> Option<&'a Submission> {
        if let Pick::File(submission) = self.pick { Some(submission) } else { None }
    }

    pub fn status(&self) -> String {
        match (&self.by_hand, &self.report, self.pick) {
            (Some(Override { mark, .. }), ..) if *mark < self.max.into() => Status::Failed.name(),
            (Some(_), ..) => Status::Passed.name(),
            (_, Some(report), _) => report.status.name(),
            (.., Pick::Review(_)) => NEEDS_REVIEW.to_owned(),
            _ => MISSING.to_owned(),
        }
    }

    pub fn score(&self) -> Option<f64> {
        let report = self.report.as_ref().filter(|report| report.status != Status::GraderError);
        self.by_hand
            .as_ref()
            .map(|by_hand| by_hand.mark)
            .or(report.map(|report| report.score.into()))
    }

    /// Whether a person must look at it before it has a mark.
    pub fn awaits_review(&self) -> bool {
        self.score().is_none() && !matches!(self.pick, Pick::Missing)
    }

    /// The override's reason, the cause of a review, and each guess.
    pub fn note(&self) -> String {
        let mut notes = Vec::from_iter(
            self.by_hand.as_ref().map(|by_hand| format!("override: {}", by_hand.reason)),
        );
        match self.pick {
            Pick::File(submission) => notes.extend_from_slice(&submission.notes),
            Pick::Review(reason) => notes.push(reason.clone()),
            Pick::Missing => {}
        }
        let fault = self.report.as_ref().filter(|report| report.status == Status::GraderError);
        notes.extend(fault.and_then(|report| report.message.clone()));
        notes.join("; ")
    }
}

/// One student's total, from 0 to 1. There is none while any part has no score, unless that
/// part's status is among `as_zero`.
pub fn share(marks: &[Mark], as_zero: &[String]) -> Option<f64> {
    let scores =
        marks.iter().map(|mark| mark.score().or(as_zero.contains(&mark.status()).then_some(0.0)));
    Some(scores.sum::<Option<f64>>()? / f64::from(marks.iter().map(|mark| mark.max).sum::<u32>()))
}
