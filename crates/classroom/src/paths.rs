//! Where things are in a marks folder.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result};

// What the marks are worked out from.
pub const RECEIVED: &str = "received";
pub const ASSIGNMENT: &str = "assignment.toml";
pub const RUBRIC: &str = "rubric.toml";
pub const TEMPLATES: &str = "templates";
pub const OVERRIDES: &str = "overrides.csv";
pub const UPLOAD_LOG: &str = "uploads.csv";

// What earlier runs saw, and what they had to replace.
pub const HISTORY: &str = "history.json";
pub const REPLACED: &str = "replaced";
pub const PREVIOUS_GRADES: &str = "grades.previous.csv";

// What each run makes again.
pub const GRADES: &str = "grades.csv";
pub const ENTRIES: &str = "entries.csv";
pub const RECORD: &str = "record.json";
pub const REPORT: &str = "report.html";
pub const MISTAKES: &str = "mistakes.html";
pub const FEEDBACK: &str = "feedback";
pub const FEEDBACK_ZIP: &str = "feedback.zip";
pub const CHANGED_FEEDBACK_ZIP: &str = "feedback-changes.zip";
pub const SIMILARITY: &str = "similarity";
pub const IGNORE: &str = ".gitignore";
pub const UPLOADS: [&str; 4] = ["upload.csv", "upload.xls", "upload.tsv", "upload.txt"];
/// The cache, and the lock.
pub const RESULTS: &str = ".results";

/// Whether a file of this name goes to the LMS.
pub fn is_for_upload(name: &str) -> bool {
    name.starts_with("upload.")
        || name.starts_with("upload-changes.")
        || [FEEDBACK_ZIP, CHANGED_FEEDBACK_ZIP].contains(&name)
}

pub fn is_marks_folder(folder: &Path) -> bool {
    let has = |name| folder.join(name).exists();
    has(ASSIGNMENT) || has(RESULTS) || has(RECORD) && has(ENTRIES)
}

pub fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        read => read.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
}

pub fn feedback_path(key: &str) -> String {
    format!("{FEEDBACK}/{}.txt", file_stem(key))
}

pub fn base_path(exercise: &str) -> String {
    format!("{SIMILARITY}/{exercise}/base/lib.rs")
}

pub fn source_path(exercise: &str, key: &str) -> String {
    entry_path(exercise, &file_stem(key))
}

pub fn entry_path(exercise: &str, folder: &str) -> String {
    format!("{SIMILARITY}/{exercise}/students/{folder}/lib.rs")
}

/// A name that is safe on every system, and differs for every key.
pub fn file_stem(key: &str) -> String {
    const LONGEST: usize = 50;
    let is_safe = |letter: char| letter.is_alphanumeric() || "_-. @".contains(letter);
    let safe: String = key
        .chars()
        .take(LONGEST)
        .map(|letter| if is_safe(letter) { letter } else { '_' })
        .collect();
    let safe = safe.trim_matches(['.', ' ', '-']);
    let first_word =
        safe.split('.').next().unwrap_or(safe).trim_end_matches(char::is_numeric).to_lowercase();
    let is_windows_device =
        ["con", "prn", "aux", "nul", "com", "lpt"].contains(&first_word.as_str());
    if safe == key && !is_windows_device {
        key.to_owned()
    } else {
        format!("{}~{}", safe.replace('.', "_"), &runner::digest(&[key.as_bytes()])[..8])
    }
}

#[cfg(test)]
mod tests {
    use super::file_stem;

    #[test]
    fn a_key_cannot_leave_its_folder_or_meet_another() {
        assert_eq!(file_stem("é.student_7"), "é.student_7");
        let stems = ["../a", "a/b", "a:b", "con", "..", "-rf"].map(file_stem);
        assert!(
            stems.iter().all(|stem| !stem.contains(['/', '.', ':']) && !stem.starts_with('-')),
            "{stems:?}"
        );
        assert_ne!(stems[1], stems[2]);
        assert_ne!(stems[3], "con");
    }
}
