//! `assignment.toml`

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use grader::write_file;
use problem::Exercise;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::paths::{ASSIGNMENT, read_if_there};
use crate::timing::{LateRule, Moment};

pub const FORMAT: u32 = 3;
const HEADING: &str = "\
# A rerun keeps these settings. A flag changes one, and deleting its line drops it.
# Keep the seed, and keep it secret: students could get every answer from it.
";

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Assignment {
    /// One that was written by hand may have none.
    pub(super) format: Option<u32>,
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
    pub(super) received: Vec<ReceivedInfo>,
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
        serde_json::json!([self.exercises, self.seed, self.due, late, self.as_zero]).to_string()
    }

    pub fn assigned(&self) -> Vec<&'static Exercise> {
        self.exercises.iter().filter_map(|name| problems::named(name).ok()).collect()
    }

    /// A file that says the same already is left alone, with any comments in it.
    pub fn save(&self, folder: &Path) -> Result<()> {
        let settings = serde_json::to_value(Assignment { format: Some(FORMAT), ..self.clone() })?;
        if serde_json::to_value(Assignment::read(folder)?)? == settings {
            return Ok(());
        }
        write_file(&folder.join(ASSIGNMENT), HEADING.to_owned() + &as_toml(&settings, ""))
    }
}

/// JSON's strings, numbers and lists are TOML's too. The writer in `toml` is not used, as it needs
/// a function of the C library that a minimal Windows toolchain lacks.
fn as_toml(table: &Value, above: &str) -> String {
    let (mut lines, mut tables) = (String::new(), String::new());
    for (key, value) in table.as_object().expect("a struct is a table") {
        let is_bare = key.bytes().all(|letter| letter == b'-' || letter.is_ascii_alphanumeric());
        let key = if is_bare { key.clone() } else { Value::from(key.as_str()).to_string() };
        match value {
            Value::Null | Value::Bool(false) => {}
            Value::Object(inner) if inner.is_empty() => {}
            Value::Object(_) => tables += &format!("\n[{above}{key}]\n{}", as_toml(value, "")),
            Value::Array(items) if items.iter().all(Value::is_object) => {
                for item in items {
                    tables += &format!("\n[[{key}]]\n{}", as_toml(item, &format!("{key}.")));
                }
            }
            _ => lines += &format!("{key} = {value}\n").replace('\u{7f}', "\\u007f"),
        }
    }
    lines + &tables
}
