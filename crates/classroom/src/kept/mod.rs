//! What a marks folder keeps from run to run: the assignment's settings, the files that were
//! handed in, and the history of what was written.

mod recorded;

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use grader::write_file;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::intake::inbox::{Download, Inbox};
use crate::overrides::Override;
use crate::timing::Moment;
use crate::upload::Sent;
use recorded::Record;

pub const ASSIGNMENT: &str = "assignment.toml";
const INBOX: &str = ".results/inbox.json";
const HISTORY: &str = ".results/history.json";
const FORMAT: u32 = 1;

/// `assignment.toml`
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Assignment {
    pub format: u32,
    pub exercises: Vec<String>,
    pub seed: u64,
    pub gradebook: Option<PathBuf>,
    /// Its id, which outlasts a change of title.
    pub column: Option<String>,
    /// Only where the gradebook does not say.
    pub points: Option<f64>,
    pub due: Option<Moment>,
    pub as_zero: Vec<String>,
    #[serde(rename = "download")]
    pub downloads: Vec<Download>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct History {
    /// The hash of each file as it was written, by its path in the folder.
    pub written: BTreeMap<String, String>,
    pub sent: Sent,
    /// Each override, and what its exercise was out of when it was first seen.
    pub overrides: BTreeMap<String, (Override, u32)>,
}

impl Assignment {
    /// There is none in a new folder.
    pub fn read(folder: &Path) -> Result<Option<Assignment>> {
        let path = folder.join(ASSIGNMENT);
        let Some(bytes) = read_if_there(&path)? else {
            return Ok(Record::read(folder)?.map(|record| record.assignment()));
        };
        let parse = || {
            let assignment: Assignment = toml::from_str(&text::Encoding::decode(&bytes).0)?;
            let format = assignment.format;
            ensure!(format == FORMAT, "it is in format {format}, and this grader reads {FORMAT}");
            Ok(Some(assignment))
        };
        parse().with_context(|| format!("cannot use {}; correct it", path.display()))
    }

    pub fn save(&self, folder: &Path) -> Result<()> {
        let settings =
            as_toml(&serde_json::to_value(Assignment { format: FORMAT, ..self.clone() })?);
        let heading =
            "# A rerun keeps these settings. A flag changes one, and deleting its line drops it.";
        write_file(&folder.join(ASSIGNMENT), format!("{heading}\n{settings}"))
    }
}

/// JSON's strings, numbers and lists are TOML's too. The writer in `toml` is not used, as it needs
/// a function of the C library that a minimal Windows toolchain lacks.
fn as_toml(table: &Value) -> String {
    let (mut lines, mut tables) = (String::new(), String::new());
    for (key, value) in table.as_object().expect("a struct is a table") {
        match value {
            Value::Null => {}
            Value::Array(items) if items.iter().any(Value::is_object) => {
                tables.extend(items.iter().map(|item| format!("\n[[{key}]]\n{}", as_toml(item))));
            }
            _ => lines += &format!("{key} = {value}\n").replace('\u{7f}', "\\u007f"),
        }
    }
    lines + &tables
}

impl Inbox {
    pub fn read(folder: &Path) -> Result<Inbox> {
        read_json(folder, INBOX, Record::inbox)
    }

    pub fn save(&self, folder: &Path) -> Result<()> {
        write_file(&folder.join(INBOX), serde_json::to_vec(self)?)
    }
}

impl History {
    pub fn read(folder: &Path) -> Result<History> {
        read_json(folder, HISTORY, Record::history)
    }

    pub fn save(&self, folder: &Path) -> Result<()> {
        write_file(&folder.join(HISTORY), serde_json::to_vec(self)?)
    }
}

/// The released version kept no such file, so there it is worked out from `record.json`.
fn read_json<T: DeserializeOwned + Default>(
    folder: &Path,
    name: &str,
    from_record: fn(&Record) -> Result<T>,
) -> Result<T> {
    let path = folder.join(name);
    match read_if_there(&path)? {
        Some(bytes) => serde_json::from_slice(&bytes).with_context(|| {
            format!("{} is damaged; delete it, and run this again", path.display())
        }),
        None => Record::read(folder)?.as_ref().map_or_else(|| Ok(T::default()), from_record),
    }
}

pub fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        read => read.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
}
