//! The third step: every student's mark in every assigned exercise.

pub mod mark;
pub mod old_compiler;
pub mod pair;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use grader::{Course, Grader, Probe, Report, Status};
use problem::Exercise;
use runner::Source;

use crate::marking::mark::{Mark, MarkStatus, MarkedAttempt};
use crate::matching::{Matched, Pick, PickDetails};
use crate::naming::normalised;
use crate::overrides::Overrides;
use crate::timing::{Deadline, LateWork, Lateness};
use old_compiler::needs_newer_rust;

/// A longer input is not read on a page, and would fill the memory in a large class.
const LONGEST_KEPT_INPUT: usize = 2_000;

pub struct ClassMarks<'a> {
    pub(crate) matched: &'a Matched,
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

impl<'a> ClassMarks<'a> {
    /// `progress` is told how many files are done, out of how many.
    pub fn grade(
        matched: &'a Matched,
        grader: &'a Grader,
        overrides: &Overrides,
        jobs: usize,
        progress: impl Fn(usize, usize) + Sync,
    ) -> Result<ClassMarks<'a>> {
        let mut all = Vec::new();
        for student in &matched.students {
            for (at, &exercise) in matched.exercises.iter().enumerate() {
                let by_hand = overrides.get(&(student.key.clone(), exercise.name)).cloned();
                let own_due = by_hand.as_ref().and_then(|by_hand| by_hand.due);
                let deadline = own_due.map_or(student.deadline, Deadline::Own);
                let max = grader.rubric_for(exercise).total();
                let (pick, details) = (&student.picks[at], &student.pick_details[at]);
                all.push(Mark {
                    student,
                    exercise,
                    details,
                    late_work: matched.late_work,
                    handed_in: handed_in(pick, details, deadline, matched.late_work, max),
                    attempts: Vec::new(),
                    counted: 0,
                    if_swapped: None,
                    by_hand,
                    max,
                });
            }
        }

        let mut files = Vec::new();
        for mark in &all {
            let sources = mark.handed_in.iter().filter_map(|attempt| attempt.pick.file());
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
        let mut marks =
            ClassMarks { matched, grader, all, graded, reused, cached, references: None };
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
        let Some(pair) = pair::find(&self.matched.exercises) else { return };
        let probes = pair.map(|at| {
            let exercise = self.matched.exercises[at];
            // A course folder need not have the references.
            self.grader.grade(exercise, &course.reference_source(exercise).ok()?).probe
        });
        self.references = probes[0].zip(probes[1]).map(<[Probe; 2]>::from);
    }

    /// The marks of each student in turn.
    pub(crate) fn by_student(&self) -> impl Iterator<Item = &[Mark<'a>]> {
        self.all.chunks(self.matched.exercises.len())
    }

    pub(crate) fn in_exercise(
        &self,
        exercise: &'static Exercise,
    ) -> impl Iterator<Item = &Mark<'a>> {
        self.all.iter().filter(move |mark| mark.exercise == exercise)
    }

    fn find_swaps(&mut self) {
        let Some([first, second]) = pair::find(&self.matched.exercises) else { return };
        for own in self.all.chunks_mut(self.matched.exercises.len()) {
            (own[first].if_swapped, own[second].if_swapped) = (None, None);
            let reports =
                own[first].attempt().report.as_deref().zip(own[second].attempt().report.as_deref());
            if !reports.is_some_and(|reports| pair::is_swapped(reports.into())) {
                continue;
            }
            for (at, other) in [(first, second), (second, first)] {
                let file = own[other].submission().expect("it has a report");
                own[at].if_swapped = Some(grade(self.grader, own[at].exercise, &file.source));
            }
        }
    }
}

/// The attempts that need a mark, the earliest first. Unless one may be late, that is the newest.
fn handed_in<'a>(
    newest: &'a Pick,
    details: &'a PickDetails,
    deadline: Deadline,
    late_work: LateWork,
    max: u32,
) -> Vec<MarkedAttempt<'a>> {
    let percent_per_day = match late_work {
        LateWork::Penalised(rule) => rule.percent_per_day,
        LateWork::NoDeadline | LateWork::Undecided => 0.0,
    };
    let mut attempts = Vec::new();
    for pick in details.earlier.iter().filter(|pick| pick.file().is_some()).chain([newest]) {
        let (lateness, is_fix) = match pick {
            Pick::File(file) => (file.timing.lateness(deadline), file.is_fix),
            Pick::Review(_) => (details.timing.lateness(deadline), details.is_fix),
            Pick::Missing => (Lateness::OnTime, false),
        };
        let percent = (percent_per_day * lateness.days_begun() as f64).min(100.0);
        let penalty = percent * f64::from(max) / 100.0;
        attempts.push(MarkedAttempt { pick, report: None, lateness, penalty, is_fix });
    }
    let are_on_time = attempts.iter().all(|attempt| attempt.lateness == Lateness::OnTime);
    if are_on_time || late_work == LateWork::NoDeadline {
        attempts.drain(..attempts.len() - 1);
    }
    attempts
}

fn grade(grader: &Grader, exercise: &Exercise, source: &Source) -> Arc<Report> {
    let mut report = grader.grade(exercise, source);
    report.review = needs_newer_rust(&report).or(report.review).or(report.doubt.clone());
    // The feedback has the drawing and the command.
    if let Some(example) = &mut report.counterexample {
        example.input = String::new();
    }
    for mistake in &mut report.mistakes {
        mistake.input.take_if(|input| input.len() > LONGEST_KEPT_INPUT);
    }
    Arc::new(report)
}
