//! What one run is asked to do, and the files that it is given.

use std::path::{self, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use problems::Exercise;

use crate::intake::inbox::{Delivery, Inbox};
use crate::intake::{self, linking};
use crate::kept::{ASSIGNMENT, Assignment};
use crate::naming::folded;
use crate::timing::Moment;
use crate::upload::Replace;
use crate::{Gradebook, Wanted};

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

impl Options {
    /// The settings in force.
    pub(crate) fn over(&self, kept: &Assignment, is_rerun: bool) -> Result<Assignment> {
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

    /// One student's appeal must not cost the others the marks that were entered by hand.
    pub(crate) fn replacing(&self) -> Replace<'_> {
        match &self.student {
            _ if !self.replace => Replace::Nobody,
            Some(key) => Replace::Student(key),
            None => Replace::Everyone,
        }
    }

    /// Also puts the column's id and points into `assignment`.
    pub(crate) fn read_gradebook(&self, assignment: &mut Assignment) -> Result<Option<Gradebook>> {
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
                format!("the settings kept in {} do not fit (change them with --gradebook or --column, or give another assignment a new --out)", kept.display())
            });
        }
        let gradebook = gradebook?;
        assignment.column = Some(gradebook.column.id.clone());
        assignment.points =
            assignment.points.filter(|_| gradebook.column.stated_points().is_none());
        Ok(Some(gradebook))
    }

    pub(crate) fn deliveries(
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

pub fn unknown(key: &str) -> String {
    format!("no student has the key `{key}`; use one from the `student` column of grades.csv")
}
