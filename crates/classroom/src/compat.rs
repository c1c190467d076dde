//! What only an earlier release needs. Its marks folders are read by `saved/migration/`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use grader::Templates;
use problems::{EXERCISES, Exercise};

use crate::intake::inbox::{Delivery, Inbox};
use crate::intake::{MatchSettings, linking, roster, worksheet};
use crate::output::Sending;
use crate::overrides::Overrides;
use crate::upload::Replace;
use crate::{Folder, Gradebook, Intake, Marks, Pick, one_submission_from};

/// The picks in a folder that holds one student's files, in the order of `exercises`.
pub fn one_submission(folder: &Path, exercises: &[&'static Exercise]) -> Result<Vec<Pick>> {
    one_submission_from(folder, exercises, &Templates::default())
}

impl Intake {
    /// With no `named` exercises, those in the downloads are assigned. `output` is not read.
    pub fn read(
        downloads: &[PathBuf],
        output: &Path,
        gradebook: Option<&Gradebook>,
        named: &[&'static Exercise],
    ) -> Result<Intake> {
        let mut inbox = Inbox::default();
        for (number, path) in (1..).zip(downloads) {
            inbox.add(number, Delivery::read(path, output, &roster(gradebook, &inbox))?);
        }
        linking::check_systems(&inbox, gradebook)?;
        if let Some(gradebook) = gradebook {
            worksheet::add_times(&mut inbox, gradebook);
        }
        let settings = MatchSettings {
            gradebook,
            named,
            are_confirmed: !named.is_empty(),
            offered: EXERCISES,
            templates: &Templates::default(),
            due: None,
            late_rule: None,
        };
        Intake::of(&inbox, &settings)
    }

    /// For each student, every entry's decision and whatever cannot be marked.
    pub fn listing(&self) -> String {
        self.listing_of(|_| true)
    }
}

impl Folder {
    /// Where every exercise is out of `max`.
    pub fn overrides(&self, intake: &Intake, max: u32) -> Result<Overrides> {
        self.overrides_by(intake, |_| max)
    }

    /// Writes everything, and gives a summary to print.
    pub fn write(
        &self,
        marks: &Marks,
        gradebook: Option<&Gradebook>,
        as_zero: &[String],
    ) -> Result<String> {
        let sending =
            gradebook.map(|gradebook| Sending { gradebook, as_zero, replace: Replace::Nobody });
        self.write_all(marks, sending, None, Vec::new())
    }
}
