//! One run on a marks folder: its options, joined to what the folder has kept.

use std::collections::BTreeMap;
use std::path::{self, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use grader::{Course, Grader, Status};
use problems::Exercise;

use crate::intake::inbox::{Delivery, Inbox};
use crate::intake::{self, Terms, folded, linking};
use crate::kept::{ASSIGNMENT, Assignment, History};
use crate::lms;
use crate::marks::Outcome;
use crate::output::Sending;
use crate::timing::Moment;
use crate::{Folder, Gradebook, Intake, Marks, Wanted};

/// The seed of a plain `grade`.
const STUDENTS_SEED: u64 = 0;

/// What is left out keeps the value that it had in the folder's last run, except the last two.
#[derive(Default)]
pub struct Options {
    pub downloads: Vec<PathBuf>,
    pub out: PathBuf,
    pub exercises: Vec<&'static Exercise>,
    pub seed: Option<u64>,
    pub gradebook: Option<PathBuf>,
    pub column: Option<String>,
    pub points: Option<f64>,
    pub due: Option<Moment>,
    pub as_zero: Vec<String>,
    /// The one student to take in, mark afresh and show.
    pub student: Option<String>,
    /// Whether to upload over marks that were not uploaded from this folder.
    pub replace: bool,
}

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
        let terms =
            Terms { gradebook: gradebook.as_ref(), named, offered, templates, due: assignment.due };
        let deliveries = options.deliveries(&mut inbox, terms.gradebook)?;
        let mut unassigned = Vec::new();
        let refuse = |sign: String| {
            anyhow!("{} holds another assignment: {sign}. Give --out a new folder", out.display())
        };
        for delivery in deliveries.iter().filter(|_| is_rerun) {
            let new = Vec::from_iter(delivery.batches.iter().filter(|batch| !inbox.has(batch)));
            let found = intake::exercises_in(&new, &terms);
            let is_assigned = |exercise| before.contains(exercise) || named.contains(exercise);
            if let Some(sign) = lms::other_assignment(&inbox, delivery) {
                return Err(refuse(sign));
            } else if new.len() == delivery.batches.len()
                && !found.is_empty()
                && !found.iter().any(is_assigned)
            {
                let name = &delivery.download.name;
                return Err(refuse(format!(
                    "{name} is of {}, not {}",
                    names(&found),
                    names(&before)
                )));
            }
            if options.exercises.is_empty() {
                unassigned.extend(found.iter().filter(|exercise| !is_assigned(exercise)));
            }
        }
        let has_news = inbox.take_in(deliveries) && is_rerun;
        // With the same files, another column or other exercises put a slip right.
        if has_news && kept.column.is_some() && assignment.column != kept.column {
            return Err(refuse("both the files and the gradebook's column differ".to_owned()));
        } else if has_news && !before.is_empty() && !named.iter().any(|one| before.contains(one)) {
            return Err(refuse(format!("it is of {}, not {}", names(&before), names(named))));
        }

        let mut intake = Intake::of(&inbox, &terms)?;
        if let Some(key) = &options.student {
            ensure!(
                intake.students.iter().any(|student| folded(&student.key) == folded(key)),
                unknown(key)
            );
        }
        if !unassigned.is_empty() {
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
            let upload = gradebook.upload(&BTreeMap::new(), sent, self.options.replace)?;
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
        let Options { out, student, replace, .. } = self.options;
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
            replace: *replace,
        });
        Ok((folder.write_all(&marks, sending, student.as_deref())?, marks.has_grader_error()))
    }
}

impl Options {
    /// The settings in force.
    fn over(&self, kept: &Assignment, is_rerun: bool) -> Result<Assignment> {
        let seed = self.seed.unwrap_or(kept.seed);
        ensure!(
            !is_rerun || self.student.is_none() || seed == kept.seed,
            "--student marks on the class's own seed, which is {}; leave out --seed",
            kept.seed
        );
        let as_zero = if self.as_zero.is_empty() { &kept.as_zero } else { &self.as_zero };
        if let Some(status) =
            as_zero.iter().find(|status| !crate::UNMARKED.contains(&status.as_str()))
        {
            bail!(
                "`{status}` cannot count as zero; correct `as-zero` in {}",
                self.out.join(ASSIGNMENT).display()
            );
        }
        let gradebook = self.gradebook.as_ref().map(path::absolute).transpose()?;
        Ok(Assignment {
            seed,
            gradebook: gradebook.or(kept.gradebook.clone()),
            column: self.column.clone().or(kept.column.clone()),
            points: self.points.or(kept.points),
            due: self.due.or(kept.due),
            as_zero: as_zero.clone(),
            ..kept.clone()
        })
    }

    /// Also puts the column's id and points into `assignment`.
    fn read_gradebook(&self, assignment: &mut Assignment) -> Result<Option<Gradebook>> {
        let Some(path) = self.gradebook.as_ref().or(assignment.gradebook.as_ref()) else {
            ensure!(
                self.column.is_none()
                    && self.points.is_none()
                    && self.as_zero.is_empty()
                    && !self.replace,
                "--column, --points, --as-zero and --replace are about the upload; give --gradebook too"
            );
            return Ok(None);
        };
        let wanted = Wanted { column: assignment.column.as_deref(), points: assignment.points };
        let mut gradebook = Gradebook::read(path, wanted);
        if self.gradebook.is_none() || self.column.is_none() && wanted.column.is_some() {
            let kept = self.out.join(ASSIGNMENT);
            gradebook = gradebook.with_context(|| {
                format!("going by {}, which is for one assignment and which --gradebook and --column overrule", kept.display())
            });
        }
        let gradebook = gradebook?;
        assignment.column = Some(gradebook.column.id.clone());
        assignment.points =
            assignment.points.filter(|_| gradebook.column.stated_points().is_none());
        Ok(Some(gradebook))
    }

    fn deliveries(
        &self,
        inbox: &mut Inbox,
        gradebook: Option<&Gradebook>,
    ) -> Result<Vec<Delivery>> {
        let roster = intake::roster(gradebook, inbox);
        let mut deliveries = Vec::new();
        for path in &self.downloads {
            let mut delivery = Delivery::read(path, &self.out, &roster)?;
            if let Some(key) = self.student.as_ref().filter(|_| !inbox.batches.is_empty()) {
                let is_there =
                    delivery.batches.iter().any(|batch| folded(&batch.key) == folded(key));
                ensure!(is_there || roster.contains(&folded(key)), unknown(key));
                if self.downloads.len() == 1 && linking::is_nobodys(&delivery, &roster) {
                    linking::give(&mut delivery, key, inbox);
                } else {
                    delivery.batches.retain(|batch| folded(&batch.key) == folded(key));
                    ensure!(
                        is_there || inbox.downloads.contains(&delivery.download),
                        "{} has nothing of `{key}`'s; give their file alone, or no download",
                        path.display()
                    );
                }
            }
            deliveries.push(delivery);
        }
        linking::check_systems(inbox, &deliveries, gradebook)?;
        Ok(deliveries)
    }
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

fn unknown(key: &str) -> String {
    format!("no student has the key `{key}`; use one from the `student` column of grades.csv")
}
