//! Brightspace, which is only recognised: the ids in its downloads are not in its grade export.

use super::is_number;
use crate::sheet::Sheet;

pub const DOWNLOAD: &str = "it is from Brightspace, whose file names hold no id that its gradebook has. To mark it without an upload, put each student's files in a folder named after them";
pub const GRADEBOOK: &str = "it is from Brightspace, whose downloads hold no id that links a file to its row. Leave out --gradebook, and enter the marks from grades.csv";

/// `4411-90210 - NAME - DATE`
pub fn is_submission(part: &str) -> bool {
    let fields: Vec<&str> = part.split(" - ").collect();
    let ids = fields[0].split_once('-');
    fields.len() >= 3 && ids.is_some_and(|(user, folder)| is_number(user) && is_number(folder))
}

pub fn is_gradebook(sheet: &Sheet) -> bool {
    sheet.column("End-of-Line Indicator").is_some()
}
