//! What one run is asked to do, and the files that it is given.

use std::num::{NonZero, ParseIntError};
use std::path::{self, Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result, bail, ensure};
use problem::Exercise;

use crate::paths::ASSIGNMENT;
use crate::sheet::decimal;
use crate::store::{self, Assignment};
use crate::timing::{LateRule, Moment};
use crate::upload::Replace;
use crate::{Gradebook, UNMARKED, Wanted, draw_seed};

/// The flags of `grade-class`. One that is left out keeps its value from the folder's last run,
/// except `update_rubric`, `student` and `replace`.
#[derive(Default, clap::Args)]
pub struct Options {
    /// Zips or folders from Blackboard, Canvas or Moodle, or plain ones. They add to the files
    /// in DIR/received
    #[arg(value_name = "DOWNLOAD")]
    pub downloads: Vec<PathBuf>,
    /// The assignment's folder. Give the same one to resume or to mark again; it keeps the settings
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// The gradebook, as downloaded. It gives the roster, and the form of the upload
    #[arg(long, value_name = "F")]
    pub gradebook: Option<PathBuf>,
    /// The gradebook's column, by title or id
    #[arg(long, value_name = "TITLE")]
    pub column: Option<String>,
    /// What the column is out of, where the gradebook does not say
    #[arg(long, value_name = "N", value_parser = whole_points)]
    pub points: Option<f64>,
    /// Upload work with these statuses as 0, in place of leaving the student out
    #[arg(long, value_name = "STATUS", value_delimiter = ',', value_parser = UNMARKED)]
    pub as_zero: Vec<String>,
    /// The assigned exercises. With --student, the one that their file is for [default: those in the download]
    #[arg(long = "exercise", value_name = "EXERCISE", value_delimiter = ',', value_parser = problems::named)]
    pub exercises: Vec<&'static Exercise>,
    /// The seed of the random cases. Keep it from the students [default: a new secret one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The deadline, as in "2026-10-05 23:59". Late work does not count until you give --late-penalty
    #[arg(long, value_name = "TIME")]
    pub due: Option<Moment>,
    /// What late work loses for each day begun, in percent of its points. With 0, it counts in full
    #[arg(long, value_name = "PERCENT", value_parser = percentage)]
    pub late_penalty: Option<f64>,
    /// Mark by the course's rubric and templates, in place of the copies in DIR
    #[arg(long)]
    pub update_rubric: bool,
    /// Mark this student afresh, and show their feedback. Of a download, take only their files
    #[arg(long, value_name = "KEY")]
    pub student: Option<String>,
    /// This once, upload over marks in the gradebook that were not uploaded from DIR. With
    /// --student, only over theirs, and also where a new version lowers their mark
    #[arg(long)]
    pub replace: bool,
}

fn whole_points(text: &str) -> Result<f64, ParseIntError> {
    Ok(text.parse::<NonZero<u32>>()?.get().into())
}

fn percentage(text: &str) -> Result<f64, &'static str> {
    let percent = decimal(text.trim_end_matches('%')).filter(|&percent| percent <= 100.0);
    percent.ok_or("give a number from 0 to 100")
}

impl Options {
    /// The settings in force.
    pub(crate) fn over(&self, saved: &Assignment) -> Result<Assignment> {
        let mut assignment = saved.clone();
        assignment.seed = Some(self.seed.or(saved.seed).unwrap_or_else(draw_seed));
        assignment.late =
            self.late_penalty.map(|percent_per_day| LateRule { percent_per_day }).or(saved.late);
        assignment.column = self.column.clone().or(assignment.column);
        assignment.points = self.points.or(saved.points);
        assignment.due = self.due.or(saved.due);
        if !self.as_zero.is_empty() {
            assignment.as_zero.clone_from(&self.as_zero);
        }
        let is_unmarked = |status: &&String| UNMARKED.contains(&status.as_str());
        if let Some(status) = assignment.as_zero.iter().find(|status| !is_unmarked(status)) {
            bail!(
                "`{status}` cannot count as zero; correct `as-zero` in {}",
                self.out.join(ASSIGNMENT).display()
            );
        }
        if let Some(path) = &self.gradebook {
            assignment.gradebook = Some(path::absolute(path)?);
            // A file that is not there is reported when it is read.
            let saved_at = path.metadata().and_then(|file| file.modified()).ok();
            let since_1970 = saved_at.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
            assignment.gradebook_saved = since_1970.map(|time| time.as_millis() as u64);
        }
        Ok(assignment)
    }

    /// A run for one student must change no setting of the whole class.
    pub(crate) fn check_for_one_student(&self, saved: &Assignment, now: &Assignment) -> Result<()> {
        ensure!(
            now.seed == saved.seed,
            "--student marks on the class's own seed; leave out --seed"
        );
        let is_within = |some: &[String], all: &[String]| some.iter().all(|one| all.contains(one));
        let has_same_zeros =
            is_within(&now.as_zero, &saved.as_zero) && is_within(&saved.as_zero, &now.as_zero);
        let changes = [
            ("--due", now.due != saved.due),
            ("--late-penalty", now.late != saved.late),
            ("--update-rubric", self.update_rubric),
            ("--as-zero", !has_same_zeros),
            ("--column", saved.column.is_some() && now.column != saved.column),
            (
                "--points",
                self.points.is_some() && saved.points.is_some() && now.points != saved.points,
            ),
            ("--exercise", self.exercises.iter().any(|one| !saved.assigned().contains(one))),
        ];
        if let Some((flag, _)) = changes.iter().find(|(_, is_changed)| *is_changed) {
            let advice = if *flag == "--due" {
                " To give one student more time, use the `due` column of overrides.csv."
            } else {
                ""
            };
            bail!(
                "this {flag} would change a setting of the whole class, and --student changes only one student. Leave it out, or first give it in a run without --student.{advice}"
            );
        }
        Ok(())
    }

    /// One student's appeal must not cost the others the marks that were entered by hand.
    pub(crate) fn replacing(&self) -> Replace<'_> {
        match &self.student {
            _ if !self.replace => Replace::Nobody,
            Some(key) => Replace::Student(key),
            None => Replace::Everyone,
        }
    }

    /// The gradebook for this run, and a warning if the one at the saved path is passed over.
    /// The next assignment's download often takes the same name, and the folder's copy serves then.
    pub(crate) fn find_gradebook(
        &self,
        assignment: &Assignment,
    ) -> (Option<PathBuf>, Option<String>) {
        if self.gradebook.is_some() {
            return (self.gradebook.clone(), None);
        }
        let Some(path) = store::find_gradebook(&self.out, assignment) else { return (None, None) };
        let copy = self.out.join(store::gradebook_copy(&path));
        let wanted = Wanted { column: assignment.column.as_deref(), points: assignment.points };
        let Ok(last) = Gradebook::read(&copy, wanted) else { return (Some(path), None) };
        if Gradebook::read(&path, wanted).is_ok_and(|now| now.is_of_same_class(&last)) {
            return (Some(path), None);
        }
        let warning = format!(
            "{} no longer fits this assignment, so the folder's copy of the last gradebook is used. Before you upload, give a fresh one with --gradebook.",
            path.display()
        );
        (Some(copy), Some(warning))
    }

    /// Also puts the column's id and points into `assignment`.
    pub(crate) fn read_gradebook(
        &self,
        path: Option<&Path>,
        assignment: &mut Assignment,
    ) -> Result<Option<Gradebook>> {
        let Some(path) = path else {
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
            let settings = self.out.join(ASSIGNMENT);
            gradebook = gradebook.with_context(|| {
                format!("the settings saved in {} do not fit (change them with --gradebook or --column, or give another assignment a new --out)", settings.display())
            });
        }
        let mut gradebook = gradebook?;
        let saved_at = assignment.gradebook_saved.unwrap_or(0).to_string();
        gradebook.id =
            format!("g{}", &runner::digest(&[&gradebook.bytes, saved_at.as_bytes()])[..12]);
        assignment.column = Some(gradebook.column.id.clone());
        if gradebook.states_points() {
            assignment.points = None;
        }
        Ok(Some(gradebook))
    }
}
