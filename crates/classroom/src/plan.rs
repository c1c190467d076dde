//! One run on a marks folder: its options, joined to what the folder has kept.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, ensure};
use grader::{Course, Grader, Status};
use problems::Exercise;

use crate::intake::inbox::{Delivery, Inbox};
use crate::intake::{self, Terms};
use crate::kept::{ASSIGNMENT, Assignment, History};
use crate::marks::Outcome;
use crate::naming::folded;
use crate::options::{Options, unknown};
use crate::output::Sending;
use crate::{Folder, Gradebook, Intake, Marks};

/// The seed of a plain `grade`.
const STUDENTS_SEED: u64 = 0;

pub struct Plan<'a> {
    course: &'a Course,
    options: &'a Options,
    assignment: Assignment,
    inbox: Inbox,
    gradebook: Option<Gradebook>,
    intake: Intake,
}

impl<'a> Plan<'a> {
    /// Reads everything, and writes nothing.
    pub fn new(course: &'a Course, options: &'a Options) -> Result<Plan<'a>> {
        let out = &options.out;
        let (kept, mut inbox) = (Assignment::read(out)?, Inbox::read(out)?);
        let is_rerun = !inbox.batches.is_empty();
        ensure!(
            is_rerun || !options.downloads.is_empty(),
            "{} has no class yet; give a download",
            out.display()
        );
        let kept = kept.unwrap_or_default();
        let mut assignment = options.over(&kept, is_rerun)?;
        let gradebook = options.read_gradebook(&mut assignment)?;

        let before = exercises(&kept)
            .with_context(|| format!("correct {}", out.join(ASSIGNMENT).display()))?;
        let named = if options.exercises.is_empty() { &before } else { &options.exercises };
        let (offered, templates) = (&course.exercises(), &course.templates()?);
        let terms = Terms {
            gradebook: gradebook.as_ref(),
            named,
            are_confirmed: !options.exercises.is_empty(),
            offered,
            templates,
            due: assignment.due,
        };
        let deliveries = options.deliveries(&mut inbox, terms.gradebook)?;
        let mut unassigned = Vec::new();
        if is_rerun {
            let is_same_column = kept.column.is_none() || kept.column == assignment.column;
            unassigned = check_sameness(&inbox, &deliveries, &terms, &before, is_same_column)
                .map_err(|sign| {
                    anyhow!(
                        "{} holds another assignment: {sign}. Give --out a new folder",
                        out.display()
                    )
                })?;
        }
        inbox.take_in(deliveries);

        let mut intake = Intake::of(&inbox, &terms)?;
        if let Some(key) = &options.student {
            ensure!(
                intake.students.iter().any(|student| folded(&student.key) == folded(key)),
                unknown(key)
            );
        }
        if !unassigned.is_empty() && options.exercises.is_empty() {
            intake.warnings.push(format!(
                "the download has work on {}, which is not assigned here. To change that, name all that are with --exercise.",
                names(&Exercise::chosen(&unassigned))
            ));
        }
        intake.warnings.extend(assignment.warnings());
        assignment.exercises = intake.exercises.iter().map(|one| one.name.to_owned()).collect();
        assignment.downloads.clone_from(&inbox.downloads);
        Ok(Plan { course, options, assignment, inbox, gradebook, intake })
    }

    pub fn seed(&self) -> u64 {
        self.assignment.seed
    }

    /// The downloads, the settings in force and the warnings.
    pub fn summary(&self) -> String {
        let Assignment { seed, due, as_zero, gradebook: path, .. } = &self.assignment;
        let mut summary = format!("{}\nSettings: seed {seed}", self.intake.summary());
        if let Some(due) = due {
            summary += &format!("; due {due}");
        }
        if !as_zero.is_empty() {
            summary += &format!("; {} as zero", as_zero.join(" and "));
        }
        if let Some((gradebook, path)) = self.gradebook.as_ref().zip(path.as_ref()) {
            summary += &format!("; column {}, in {}", gradebook.target(), path.display());
        }
        summary += ".";
        summary.extend(self.intake.warnings.iter().map(|warning| format!("\nwarning: {warning}")));
        summary
    }

    /// Whose each file is, and which of the gradebook's rows will be left alone.
    pub fn listing(&self) -> Result<String> {
        let is_shown =
            |key: &str| self.options.student.as_ref().is_none_or(|one| folded(one) == folded(key));
        let mut listing = self.intake.listing_of(is_shown);
        if let Some(gradebook) = &self.gradebook {
            listing += &format!("\nThe marks will go into {}.\n", gradebook.target());
            let sent = &mut History::read(&self.options.out)?.sent;
            let upload = gradebook.upload(&BTreeMap::new(), sent, self.options.replacing())?;
            for held in upload.held.iter().filter(|held| is_shown(&held.row.key)) {
                listing += &format!("  left out: {}: {}\n", held.row.key, held.why());
            }
        }
        Ok(text::inert(&listing))
    }

    /// Marks the class, and writes the folder. Gives a summary, and whether the grader failed.
    /// `new_grader` makes one with this plan's seed.
    pub fn run(
        &self,
        new_grader: impl Fn() -> Result<Grader>,
        jobs: usize,
        progress: impl Fn(usize, usize) + Sync,
    ) -> Result<(String, bool)> {
        let Options { out, student, .. } = self.options;
        let grader = new_grader()?.keeping_seed_secret();
        let folder = Folder::open(out)?;
        let grader = grader.cached_in(folder.results());
        let overrides = folder.overrides_by(&self.intake, |one| grader.rubric_for(one).total())?;
        // Before the marking, so that a run that is cut short loses no setting.
        self.inbox.save(out)?;
        self.assignment.save(out)?;

        let mut marks = Marks::grade(&self.intake, &grader, &overrides, jobs, progress)?;
        if let Some(key) = student {
            marks.grade_again(key, &new_grader()?.keeping_seed_secret());
        }
        marks.measure_references(self.course);
        let as_zero = &self.assignment.as_zero;
        let sending = self.gradebook.as_ref().map(|gradebook| Sending {
            gradebook,
            as_zero,
            replace: self.options.replacing(),
        });
        Ok((folder.write_all(&marks, sending, student.as_deref())?, marks.has_grader_error()))
    }
}

/// Gives the exercises that new files are of but that are not assigned, or else what shows them to
/// be of another assignment than the one on the exercises `before`.
fn check_sameness(
    inbox: &Inbox,
    deliveries: &[Delivery],
    terms: &Terms,
    before: &[&'static Exercise],
    is_same_column: bool,
) -> Result<Vec<&'static Exercise>, String> {
    let mut unassigned = Vec::new();
    for delivery in deliveries {
        let new = Vec::from_iter(delivery.batches.iter().filter(|batch| !inbox.has(batch)));
        // With the same files, another column or other exercises only put a slip right.
        if new.is_empty() {
            continue;
        }
        let found = intake::exercises_in(&new, terms);
        let (assigned, others): (Vec<&Exercise>, Vec<&Exercise>) =
            found.iter().partition(|one| before.contains(one) || terms.named.contains(one));
        let name = &delivery.download.name;
        if let Some(sign) = intake::other_assignment::sign(inbox, delivery) {
            return Err(sign);
        } else if !is_same_column {
            return Err("both the files and the gradebook's column differ".to_owned());
        } else if before.is_empty() {
            continue;
        } else if !terms.named.iter().any(|one| before.contains(one)) {
            return Err(format!("it is of {}, not {}", names(before), names(terms.named)));
        } else if new.len() == delivery.batches.len() && assigned.is_empty() && !others.is_empty() {
            return Err(format!("{name} is of {}, not {}", names(&others), names(before)));
        }
        unassigned.extend(others);
    }
    Ok(unassigned)
}

impl Assignment {
    fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::from_iter(seed_warning(self.seed));
        if self.as_zero.contains(&Outcome::Graded(Status::GraderError).name()) {
            warnings.push("a grader-error is never uploaded, whatever --as-zero says. Mend its cause, or give the mark in overrides.csv.".to_owned());
        }
        warnings
    }
}

/// What to tell an instructor who marks a class on this seed.
pub fn seed_warning(seed: u64) -> Option<String> {
    (seed == STUDENTS_SEED).then(|| {
        format!("seed {seed} is the students' own, so they have had every case and its answer. Choose another with --seed.")
    })
}

fn exercises(assignment: &Assignment) -> Result<Vec<&'static Exercise>> {
    let named = |name: &String| Exercise::named(name).map_err(|cause| anyhow!("`{name}`: {cause}"));
    assignment.exercises.iter().map(named).collect()
}

fn names(exercises: &[&Exercise]) -> String {
    Vec::from_iter(exercises.iter().map(|exercise| exercise.name)).join(" and ")
}
