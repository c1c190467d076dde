//! `assignment.toml`

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use grader::Status;
use problem::Exercise;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::paths::{ASSIGNMENT, read_if_there};
use crate::seed_warning;
use crate::timing::{LateRule, LateWork, Moment};

pub const FORMAT: u32 = 3;
const HEADING: &str = "\
# A rerun keeps these settings. A flag changes one, and deleting its line drops it.
# Keep the seed, and keep it secret: students could get every answer from it.
";

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Assignment {
    /// One that was written by hand may have none.
    pub format: Option<u32>,
    /// The course folder that made this one.
    pub course: Option<PathBuf>,
    pub exercises: Vec<String>,
    /// Whether the first download left it open what is assigned. Until it is said, there is no upload.
    pub exercises_are_a_guess: bool,
    pub seed: Option<u64>,
    pub gradebook: Option<PathBuf>,
    /// When that file was saved, in milliseconds. It tells a new download that has the same text.
    pub gradebook_saved: Option<u64>,
    /// Its id, which outlasts a change of title.
    pub column: Option<String>,
    /// Only where the gradebook does not say.
    pub points: Option<f64>,
    pub due: Option<Moment>,
    pub as_zero: Vec<String>,
    pub late: Option<LateRule>,
    /// While a run lasts, only those that were taken back are here.
    pub received: Vec<ReceivedInfo>,
    /// Format 1 listed its downloads.
    #[serde(skip_serializing, rename = "download")]
    _downloads: IgnoredAny,
}

/// What is known of a file in `received/`, apart from what it holds.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct ReceivedInfo {
    pub file: String,
    pub student: Option<String>,
    pub exercise: Option<String>,
    /// Whether it holds what an earlier release saved.
    #[serde(rename = "migrated")]
    pub is_migrated: bool,
    /// The entries of a folder that could not be copied.
    pub unreadable: Vec<String>,
    /// When a worksheet said that each student's work came in, by key.
    pub times: BTreeMap<String, Moment>,
    /// The students whom it called late.
    pub flagged_late: BTreeSet<String>,
    /// Whether a run has said that the file is gone. The rest stays, in case it is put back.
    pub taken_back: bool,
}

impl Assignment {
    /// There is none in a new folder.
    pub fn read(folder: &Path) -> Result<Option<Assignment>> {
        let path = folder.join(ASSIGNMENT);
        let Some(bytes) = read_if_there(&path)? else { return Ok(None) };
        Assignment::parse(&text::Encoding::decode(&bytes).0)
            .map(Some)
            .with_context(|| format!("cannot use {}", path.display()))
    }

    fn parse(text: &str) -> Result<Assignment> {
        ensure!(
            !toml::from_str::<BTreeMap<String, IgnoredAny>>(text)?.is_empty(),
            "it is empty, so the settings of these marks are lost; put back a good copy, or give --out a new folder"
        );
        let assignment: Assignment = toml::from_str(text)?;
        let format = assignment.format.unwrap_or(FORMAT);
        ensure!(
            (1..=FORMAT).contains(&format),
            "it is in format {format}, and this grader reads 1 to {FORMAT}"
        );
        if let Some(LateRule { percent_per_day }) = assignment.late {
            ensure!(
                (0.0..=100.0).contains(&percent_per_day),
                "`percent-per-day` is {percent_per_day}, but it must be from 0 to 100"
            );
        }
        let stated = assignment.received.iter().flat_map(|info| &info.exercise);
        for name in assignment.exercises.iter().chain(stated) {
            problems::named(name).map_err(|cause| anyhow!("`{name}`: {cause}"))?;
        }
        Ok(assignment)
    }

    /// The settings that can move a mark, as a text that is the same in every release.
    pub fn marking(&self) -> String {
        let late = self.late.map(|rule| rule.percent_per_day);
        json!([self.exercises, self.seed, self.due, late, self.as_zero]).to_string()
    }

    pub fn late_work(&self) -> LateWork {
        match (self.late, self.due) {
            (Some(rule), _) => LateWork::Penalised(rule),
            (None, Some(_)) => LateWork::Undecided,
            (None, None) => LateWork::NoDeadline,
        }
    }

    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::from_iter(self.seed.and_then(seed_warning));
        if self.as_zero.contains(&Status::GraderError.name()) {
            warnings.push("a grader-error is never uploaded, whatever --as-zero says. Mend its cause, or give the mark in overrides.csv.".to_owned());
        }
        warnings
    }

    pub fn is_up_to_date(&self) -> bool {
        self.format == Some(FORMAT)
    }

    pub fn assigned(&self) -> Vec<&'static Exercise> {
        self.exercises.iter().filter_map(|name| problems::named(name).ok()).collect()
    }

    /// The text of the file.
    pub fn to_toml(&self) -> Result<String> {
        let mut settings =
            serde_json::to_value(Assignment { format: Some(FORMAT), ..self.clone() })?;
        leave_out_defaults(&mut settings);
        Ok(HEADING.to_owned() + &toml::to_string(&settings)?)
    }
}

fn leave_out_defaults(value: &mut Value) {
    match value {
        Value::Object(table) => {
            let defaults = [json!(null), json!(false), json!([]), json!({})];
            table.retain(|_, value| !defaults.contains(value));
            table.values_mut().for_each(leave_out_defaults);
        }
        Value::Array(items) => items.iter_mut().for_each(leave_out_defaults),
        _ => {}
    }
}
