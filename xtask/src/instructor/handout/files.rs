//! The files that go into a zip.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use grader::Course;
use toml::{Table, Value};

/// It becomes the handout's `README.md`.
pub const STUDENTS_PAGE: &str = "docs/students.md";

/// Files, by their path in a zip.
pub type Contents = BTreeMap<String, Vec<u8>>;

pub fn read(course: &Course, file: &str) -> Result<Vec<u8>> {
    fs::read(course.root().join(file)).with_context(|| {
        format!("cannot read {file}; make the handout from the instructor's whole checkout")
    })
}

/// A path from the course's root, as a zip writes it.
pub fn name_in(course: &Course, path: &Path) -> Option<String> {
    Some(path.strip_prefix(course.root()).ok()?.to_str()?.replace('\\', "/"))
}

pub fn decode(bytes: &[u8]) -> String {
    text::Encoding::decode(bytes).0
}

pub fn toml_in(contents: &Contents, file: &str) -> Result<Table> {
    decode(&contents[file]).parse().with_context(|| format!("{file} is not TOML; correct it"))
}

pub fn table_in<'a>(parent: &'a mut Table, name: &str) -> Result<&'a mut Table> {
    parent.get_mut(name).and_then(Value::as_table_mut).with_context(|| {
        format!(
            "the table `{name}` is missing from a Cargo.toml or .cargo/config.toml; put it back"
        )
    })
}
