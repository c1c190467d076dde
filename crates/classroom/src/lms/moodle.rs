//! Moodle. Its folders are `NAME_ID_assignsubmission_file`, and its gradebook is the assignment's
//! grading worksheet. A participant's id holds for one assignment only.

use anyhow::{Result, ensure};

use super::{Advice, Claim, Column, Comments, Hold, Layout, MarkCell, Row, is_number};
use crate::naming::letters;
use crate::sheet::Sheet;
use crate::timing::{Deadline, Moment, Timing};

pub const ADVICE: Advice = Advice {
    partial: "A filter or a group that is chosen on the submissions page leaves students out.",
    unlinked: "Each assignment numbers its participants anew, so take both from the same one. A group's files have the group's number, and cannot be uploaded.",
    upload: "Give it to Upload grading worksheet. Moodle skips a row that changed after the worksheet was downloaded, so a second upload needs a fresh one.",
};
pub const GROUPS: &str = "the download's folders are not named after the participants whose numbers they have, so this looks like a Moodle group assignment. Those numbers are the groups', and would give the marks to the wrong students. Mark it in a new folder without --gradebook, and enter the marks from grades.csv";
pub const MISNAMED: &str = "a folder's name is not the worksheet's for that participant. It may be their work, so no zeros are uploaded; download both again.";
pub const LATE_RULE: &str = "From version 5.0, Moodle can take off a penalty of its own, if the assignment has `Grade penalties` on. Use that, or the late penalty here, but not both.";
pub const CHANGES: &str = "Moodle skips a row that your first upload changed, unless you tick the box that allows it on the upload form. Or give a fresh worksheet with --gradebook.\n";
pub const ZEROS: &str = "Moodle may drop a mark of 0 from an upload, so check these afterwards";

/// Before an id in the worksheet, and in place of each name under blind marking.
pub const PARTICIPANT: &str = "Participant";
/// Only whole names count, as `mar` also starts Tuesday in French and Spanish.
const MONTHS: &str =
    "january february march april may june july august september october november december";
const EXTENSION: &str = "extension granted until";

/// In a flat download, `_FILE` follows the folder's name.
pub fn split(part: &str) -> Option<(Claim, &str)> {
    let (who, rest) = part.split_once("_assignsubmission_")?;
    let (name, key) = who.rsplit_once('_').filter(|(_, key)| is_number(key))?;
    let own_name = rest.split_once('_').map_or("", |(_plugin, own_name)| own_name);
    Some((Claim { key: key.to_owned(), name: name.to_owned(), ..Claim::default() }, own_name))
}

/// Whether a folder with this row's id is this student's, and not a group's that has the same id.
pub fn is_named_after(folder: &str, row: &Row) -> bool {
    let folder = letters(folder);
    folder == letters(PARTICIPANT)
        || row.name.split([' ', ',']).all(|word| folder.contains(&letters(word)))
}

pub fn layout(sheet: &Sheet) -> Result<Option<Layout>> {
    let has = |heading| sheet.column(heading).is_some();
    let Some(key) = sheet.column("Identifier") else {
        ensure!(
            !(has("Last downloaded from this course") || has("ID number") && has("Email address")),
            "it is Moodle's export of the whole course, which has no participant numbers. Turn on `Offline grading worksheet` in the assignment's settings, and use `Download grading worksheet` on its submissions page"
        );
        return Ok(None);
    };
    ensure!(
        !has("Scale"),
        "it has a `Scale` column, so Moodle takes only that scale's words, and would skip every mark. In the assignment's settings, change the grade's type to `Point`, and download the worksheet again"
    );
    let points = sheet.rows.first().map_or("", |(_, cells)| sheet.cell(cells, "Maximum Grade"));
    let times = sheet.rows.iter().flat_map(|(_, cells)| {
        ["Last modified (submission)", "Last modified (grade)"]
            .map(|heading| moment(sheet.cell(cells, heading)))
    });
    let latest = times.flatten().max();
    Ok(Some(Layout {
        key,
        copied: vec![key, sheet.required("Last modified (grade)")?],
        preamble: None,
        columns: vec![Column::new(sheet.required("Grade")?, "Grade", "Grade", points)],
        comments: sheet.column("Feedback comments").map(|column| Comments { column, format: None }),
        rows: sheet.rows.iter().filter_map(|(_, cells)| row(sheet, cells, latest)).collect(),
        cell: |text| if ["", "-"].contains(&text) { MarkCell::Empty } else { MarkCell::Mark(text) },
    }))
}

/// Moodle never groups thousands, so `10,000` is ten.
pub fn number(text: &str) -> Option<f64> {
    let text = text.trim().replace(',', ".");
    let is_plain = text.bytes().all(|digit| digit == b'.' || digit.is_ascii_digit());
    if is_plain { text.parse().ok() } else { None }
}

/// A mark as Moodle gives it back: rounded to the places that these numbers of its own have.
pub fn rounded(mark: f64, examples: [&str; 2]) -> f64 {
    let places = |text: &str| text.rsplit_once(['.', ',']).map_or(0, |(_, digits)| digits.len());
    // Our marks have two places at most. In hundredths, a half is exact.
    let hundredths = (mark * 100.0).round();
    match places(examples[0]).max(places(examples[1])) {
        0 => (hundredths / 100.0).round(),
        1 => (hundredths / 10.0).round() / 10.0,
        _ => mark,
    }
}

/// `latest` is the last time in the worksheet, which was downloaded after it.
fn row(sheet: &Sheet, cells: &[String], latest: Option<Moment>) -> Option<Row> {
    let cell = |heading| sheet.cell(cells, heading);
    let key = cell("Identifier").trim_start_matches(PARTICIPANT);
    let status = cell("Status").to_lowercase();
    let says = |word| status.split(|letter: char| !letter.is_alphabetic()).any(|said| said == word);
    let own = |date| moment(date).map_or(Deadline::Unreadable, Deadline::Own);
    let deadline = match status.split_once(EXTENSION) {
        Some((_, rest)) => own(rest.split(" - ").next().unwrap_or(rest)),
        None if says("extension") => Deadline::Unreadable,
        None if ["", "-"].contains(&cell("Due date")) => Deadline::None,
        None => own(cell("Due date")),
    };
    let is_over = matches!(deadline, Deadline::Own(due) if Some(due) < latest);
    let hold = if cell("Grade can be changed").eq_ignore_ascii_case("No") {
        Some(Hold::Locked)
    } else if says("extension") && !is_over {
        Some(Hold::Extended)
    } else {
        None
    };
    let handed_in = moment(cell("Last modified (submission)"));
    Some(Row {
        group: cell("Group").to_owned(),
        hold,
        has_extension: says("extension"),
        timing: Timing { handed_in, is_flagged_late: says("late"), ..Timing::default() },
        deadline,
        is_draft: says("draft"),
        marked_at: cell("Last modified (grade)").trim_matches('-').to_owned(),
        ..Row::new(key, cell("Full name"), cells)?
    })
}

/// `Friday, 2 October 2026, 11:41 PM`, or with the month first, or with a 24-hour clock.
fn moment(text: &str) -> Option<Moment> {
    let text = text.to_lowercase().replace("a.m.", "am").replace("p.m.", "pm");
    let mut words = Vec::from_iter(text.split(|letter: char| !letter.is_alphanumeric()));
    words.retain(|word| !word.is_empty());
    let month = MONTHS.split(' ').position(|month| words.contains(&month))?;
    let numbers: Vec<u32> = words.iter().filter_map(|word| word.parse().ok()).collect();
    let [day, year, hour, minute] = numbers[..] else { return None };
    let hour = match *words.last()? {
        "am" => hour % 12,
        "pm" => hour % 12 + 12,
        last if is_number(last) => hour,
        _ => return None,
    };
    Moment::new([year, month as u32 + 1, day, hour, minute])
}

#[cfg(test)]
mod tests {
    #[rstest::rstest]
    #[case("Friday, 2 October 2026, 11:41 PM", Some("2026-10-02 23:41"))]
    #[case("Monday, October 5, 2026, 12:05 AM", Some("2026-10-05 00:05"))]
    #[case("Monday, 5 October 2026, 17:05", Some("2026-10-05 17:05"))]
    #[case("Monday, October 5, 2026, 5:05\u{202f}p.m.", Some("2026-10-05 17:05"))]
    #[case("mardi 6 octobre 2026, 17:05", None)]
    #[case("-", None)]
    fn a_date_is_read(#[case] text: &str, #[case] expected: Option<&str>) {
        assert_eq!(super::moment(text).map(String::from).as_deref(), expected);
    }
}
