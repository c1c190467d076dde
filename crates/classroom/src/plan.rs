//! One run on a marks folder, step by step.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use grader::{Course, Grader};

use crate::commit::Folder;
use crate::lms::Hold;
use crate::load::{self, Inputs};
use crate::marking::ClassMarks;
use crate::matching::{Student, match_class};
use crate::naming::normalised;
use crate::paths::{OVERRIDES, RESULTS};
use crate::render::{self, Sending};
use crate::sheet::figure;
use crate::store::{self, Assignment, MarkingRules, Record};
use crate::{Matched, Options, overrides};

pub struct Plan<'a> {
    course: &'a Course,
    options: &'a Options,
    /// The [`store::version`] of the folder that this was worked out from.
    version: String,
    inputs: Inputs,
    pub matched: Matched,
}

impl<'a> Plan<'a> {
    /// Loads and matches. It writes nothing.
    pub fn new(course: &'a Course, options: &'a Options) -> Result<Plan<'a>> {
        let version = store::version(&options.out)?;
        let mut inputs = load::inputs(course, options)?;
        let matched = match_class(&mut inputs, course, options)?;
        Ok(Plan { course, options, version, inputs, matched })
    }

    fn seed(&self) -> u64 {
        self.inputs.assignment.seed.expect("a folder with no seed has drawn one")
    }

    /// The downloads, the settings in force and the warnings.
    pub fn summary(&self) -> String {
        let Assignment { due, late, as_zero, .. } = &self.inputs.assignment;
        let mut summary = format!("{}\nSettings: seed {}", self.matched.summary(), self.seed());
        if let Some(due) = due {
            summary += &format!("; due {due}");
        }
        if let Some(rule) = late {
            summary += &format!("; late work loses {}% a day", rule.percent_per_day);
        }
        if !as_zero.is_empty() {
            summary += &format!("; {} as zero", as_zero.join(" and "));
        }
        if let (Some(gradebook), Some(path)) = (&self.inputs.gradebook, &self.inputs.gradebook_path)
        {
            summary += &format!("; column {}, in {}", gradebook.target(), path.display());
        }
        summary += ".";
        summary.extend(self.matched.warnings.iter().map(|warning| format!("\nwarning: {warning}")));
        summary
    }

    /// Whose each file is, and which of the gradebook's rows will be left alone.
    pub fn listing(&self) -> Result<String> {
        let is_shown = |key: &str| {
            self.options.student.as_ref().is_none_or(|one| normalised(one) == normalised(key))
        };
        let mut listing = self.matched.listing(is_shown);
        if let Some(question) = self.question_on_exercises() {
            listing += &format!("\n{question}");
        }
        if let Some(gradebook) = &self.inputs.gradebook {
            listing += &format!("\nThe marks will go into {}.\n", gradebook.target());
            let log = &mut store::read_log(&self.options.out)?;
            let upload = gradebook.upload(&BTreeMap::new(), log, self.options.replacing())?;
            for held in upload.held.iter().filter(|held| is_shown(&held.row.key)) {
                let student = self.matched.students.iter().find(|one| one.key == held.row.key);
                if held.hold != Hold::Extended || !student.is_some_and(Student::has_handed_in) {
                    listing += &format!("  left out: {}: {}\n", held.row.key, held.why());
                }
            }
        }
        Ok(text::inert(&listing))
    }

    /// Marks, renders and commits. Gives a summary, and whether the grader failed.
    /// `new_grader` makes one with a seed.
    pub fn run(
        &self,
        new_grader: impl Fn(u64) -> Result<Grader>,
        jobs: usize,
        progress: impl Fn(usize, usize) + Sync,
    ) -> Result<(String, bool)> {
        let grader = new_grader(self.seed())?;
        let folder = Folder::open(&self.options.out)?;
        if store::version(&self.options.out)? == self.version {
            return self.run_in(&folder, grader, jobs, progress);
        }
        // Another run came between. None can now, as the folder is locked.
        let plan = Plan::new(self.course, self.options)?;
        plan.run_in(&folder, new_grader(plan.seed())?, jobs, progress)
    }

    fn run_in(
        &self,
        folder: &Folder,
        grader: Grader,
        jobs: usize,
        progress: impl Fn(usize, usize) + Sync,
    ) -> Result<(String, bool)> {
        let Plan { options, inputs, matched, .. } = self;
        let (out, student) = (&options.out, options.student.as_deref());
        let MarkingRules { rubric, templates } = &inputs.rules;
        let grader = grader.keeping_seed_secret().marking_by(rubric, templates.clone())?;
        let grader = grader.cached_in(out.join(RESULTS));
        let overrides =
            overrides::read(&out.join(OVERRIDES), matched, |one| grader.rubric_for(one).total())?;

        // A run that is cut short must lose no file, and one that is refused must save none.
        let mut rescued = if student.is_none() { folder.save_inputs(inputs)? } else { Vec::new() };
        let mut marks = ClassMarks::grade(matched, &grader, &overrides, jobs, progress)?;
        if let Some(key) = student {
            self.check_others(&marks, key)?;
            rescued = folder.save_inputs(inputs)?;
            marks.grade_again(key);
        }
        marks.measure_references(self.course);

        let question = self.question_on_exercises();
        let sending = self.sending().filter(|_| question.is_none());
        let last_run = load::last_run(out, sending.is_some())?;
        let mut results = render::results(&marks, last_run, sending, out, student, question)?;

        rescued.extend(folder.save_results(&mut results)?);
        Ok((results.summary.text(&rescued), marks.has_grader_error()))
    }

    fn sending(&self) -> Option<Sending<'_>> {
        let Inputs { gradebook, assignment, saved, .. } = &self.inputs;
        Some(Sending {
            gradebook: gradebook.as_ref()?,
            assignment,
            replace: self.options.replacing(),
            has_new_settings: self.options.update_rubric
                || assignment.marking() != saved.assignment.marking(),
        })
    }

    /// Refuses a run for one student that would move another's mark. One whose own file the
    /// instructor has taken back does not count.
    fn check_others(&self, marks: &ClassMarks, key: &str) -> Result<()> {
        let Some(record) = Record::read(&self.options.out)? else { return Ok(()) };
        let before: BTreeMap<_, _> =
            record.marks.iter().map(|old| ((&*old.student, &*old.exercise), old)).collect();
        let mut moved = Vec::new();
        for mark in marks.all.iter().filter(|mark| normalised(&mark.student.key) != normalised(key))
        {
            let Some(old) = before.get(&(&mark.student.key, mark.exercise.name)) else { continue };
            let is_other_file = old.sha256.as_ref() != mark.submission().map(|file| &file.sha256);
            if old.score.map(figure) != mark.score().map(figure)
                && !(is_other_file && self.inputs.saved.has_taken_back())
            {
                moved.push(format!("{} {}", mark.student.key, mark.exercise.name));
            }
        }
        if !moved.is_empty() {
            bail!(
                "this run would also move other students' marks ({}). The grader, the compiler or the folder's own files have changed since the last run. First run `grade-class --out {}`, with no --student and no download. Then run this again",
                text::one_line(&moved.join(", "), 200),
                self.options.out.display()
            );
        }
        Ok(())
    }

    /// Last week's exercise must not be averaged into this week's marks.
    fn question_on_exercises(&self) -> Option<String> {
        if !self.inputs.assignment.exercises_are_a_guess {
            return None;
        }
        let likely = self.matched.likely_exercises.as_ref().unwrap_or(&self.matched.exercises);
        Some(format!(
            "There is no upload yet, because the download does not show for sure what is assigned. Say so with --exercise, as in:\n  cargo xtask grade-class --out {} --exercise {}\n",
            text::shell_word(&self.options.out.to_string_lossy()),
            Vec::from_iter(likely.iter().map(|exercise| exercise.name)).join(",")
        ))
    }
}
