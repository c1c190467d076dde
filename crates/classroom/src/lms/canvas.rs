//! Canvas. Its files are `NAME_USERID_FILEID_FILE`, with `_LATE` after the name if they are.

use std::collections::BTreeSet;

use anyhow::Result;

use super::{Advice, Claim, Column, Hold, Layout, MarkCell, Roster, Row, is_number};
use crate::naming::{extension, letters};
use crate::sheet::{Sheet, as_text};
use crate::timing::Timing;

pub const ADVICE: Advice = Advice {
    partial: "",
    unlinked: "Export the gradebook of the same course, with no filter on.",
    upload: "Upload it under Grades, Import.",
};
pub const ANONYMOUS: &str = "it is from an anonymous Canvas assignment, whose file names hold no id that the gradebook has. Turn anonymous grading off, and download it again";
pub const GROUPS: &str = "the files are not named after the students whose ids they have, so this looks like a Canvas group assignment. Each group's work is marked under one member only, and nobody is uploaded as 0. Enter the other members' marks yourself.";
pub const LATE_RULE: &str = "Canvas gives no times, so the late penalty takes nothing off here. Canvas can take off a penalty of its own, under Late Policies in the gradebook's settings. Use that, or `adjust` in overrides.csv, but not both.";
pub const OVER_PENALISED: &str = "Canvas shows less than was uploaded for these late students, which was taken for its own late penalty. If a teacher lowered a mark, the upload replaces that";
pub const FEEDBACK_ADVICE: &str = "Give it to Re-Upload Submissions, on the assignment's page.";

const POINTS_ROW: &str = "Points Possible";
/// In that row, under a column that Canvas works out itself.
const COMPUTED: &str = "(read only)";
/// What a student types into Canvas comes under these names, with no file id.
const TYPED: [&str; 2] = ["text.html", "link.html"];

/// The name may hold `_` and digits too, so a user id that is on the roster is preferred.
pub fn split<'a>(part: &'a str, roster: &Roster) -> Option<(Claim, &'a str)> {
    let fields: Vec<&str> = part.split('_').collect();
    let is_late = |field: &str| field.eq_ignore_ascii_case("late");
    let starts_ids = |&at: &usize| match fields[at..] {
        [user, typed] => is_number(user) && TYPED.contains(&typed),
        [user, file, _, ..] => is_number(user) && is_number(file),
        _ => false,
    };
    let first = (1..fields.len()).find(starts_ids)?;
    // Never past the run of numbers, as the student chose what follows it.
    let run = (first..fields.len()).take_while(|&at| is_number(fields[at]) || is_late(fields[at]));
    let at = run.filter(starts_ids).find(|&at| roster.contains(fields[at])).unwrap_or(first);

    let is_flagged_late = at > 1 && is_late(fields[at - 1]);
    let name = &fields[..at - usize::from(is_flagged_late)];
    let upload = fields[at + 1].parse().ok();
    let own_name = part.splitn(at + 2 + usize::from(upload.is_some()), '_').last()?;
    // Such as a folder `cs_lab_2026_10_05`.
    if name.len() > 1 && !own_name.contains('.') {
        return None;
    }
    let claim = Claim {
        key: fields[at].to_owned(),
        name: name.join("_"),
        upload,
        timing: Timing { is_flagged_late, ..Timing::default() },
        ..Claim::default()
    };
    Some((claim, own_name))
}

/// `anon_aB3xQ_9001_FILE`
pub fn is_anonymous(part: &str) -> bool {
    let fields = part.split('_').filter(|field| !field.eq_ignore_ascii_case("late"));
    matches!(Vec::from_iter(fields)[..], ["anon", id, file, _, ..] if id.len() == 5 && !is_number(id) && is_number(file))
}

/// A group's files have the group's name and one member's id. Each pair is the name on a
/// student's files and their name in the gradebook.
pub fn looks_like_groups(names: &[(&str, &str)]) -> bool {
    let is_other = |(on_file, listed): &&(&str, &str)| {
        let on_file = letters(on_file);
        let mut words = listed.split([' ', ',']).map(letters).filter(|word| !word.is_empty());
        !on_file.is_empty() && !words.any(|word| on_file.contains(&word))
    };
    let groups: BTreeSet<&str> = names.iter().filter(is_other).map(|names| names.0).collect();
    2 * groups.len() > names.len()
}

/// A name without the `-1` or `-UUID` that Canvas adds to a repeat.
pub fn without_repeat(name: &str) -> String {
    const UUID_LENGTH: usize = 36;
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
    let is_uuid = |tail: &str| {
        tail.len() == UUID_LENGTH
            && tail.bytes().all(|digit| digit == b'-' || digit.is_ascii_hexdigit())
    };
    let mut dashes = stem.match_indices('-').map(|(at, _)| at);
    let end = dashes.find(|at| is_number(&stem[at + 1..]) || is_uuid(&stem[at + 1..]));
    format!("{}.{ending}", &stem[..end.unwrap_or(stem.len())]).to_lowercase()
}

/// What Re-Upload Submissions needs a student's feedback to be called. They see it under the name
/// of the file whose id it has, so that must be a file that opens as text.
pub fn feedback_name<'a>(claims: impl Iterator<Item = &'a Claim>) -> Option<String> {
    let is_text = |claim: &&Claim| matches!(&claim.own[..], [name] if ["rs", "txt"].contains(&extension(name).as_str()));
    let latest = claims.filter(is_text).max_by_key(|claim| claim.upload)?;
    Some(format!("{}_{}_{}_feedback.txt", latest.name, latest.key, latest.upload?))
}

pub fn layout(sheet: &Sheet) -> Result<Option<Layout>> {
    let starts_with_name = ["Student", "LastName"].iter().any(|name| sheet.column(name) == Some(0));
    let (true, Some(key)) = (starts_with_name, sheet.column("ID")) else { return Ok(None) };
    let section = sheet.required("Section")?;
    let mut all = sheet.rows.iter().map(|(_, cells)| cells);
    let points = all.find(|cells| cells[key].trim().is_empty() && cells[0].trim() == POINTS_ROW);

    // `Lab 3 (552190)`. Without the id, Canvas would make a new column.
    let column = |(index, heading): (usize, &String)| {
        let (title, id) = heading.trim().strip_suffix(')')?.rsplit_once('(')?;
        let points = points.map_or("", |cells| cells[index].trim());
        if is_number(id) && points != COMPUTED {
            Some(Column::new(index, title, id, points))
        } else {
            None
        }
    };
    let row = |cells: &[String]| {
        let names: Vec<&str> = cells[..key].iter().map(|name| name.trim()).collect();
        let mut row = Row::new(&cells[key], &names.join(", "), cells)?;
        // Students can set their names.
        for name in &mut row.cells[..key] {
            *name = as_text(name);
        }
        Some(row)
    };
    Ok(Some(Layout {
        key,
        copied: (0..=section.max(key)).collect(),
        preamble: points.cloned(),
        columns: sheet.header.iter().enumerate().filter_map(column).collect(),
        comments: None,
        rows: sheet.rows.iter().filter_map(|(_, cells)| row(cells)).collect(),
        cell,
    }))
}

fn cell(text: &str) -> MarkCell<'_> {
    match text.to_uppercase().as_str() {
        "" => MarkCell::Empty,
        "EX" | "EXCUSED" => MarkCell::Held(Hold::Excused),
        "N/A" => MarkCell::Held(Hold::Unassigned),
        _ => MarkCell::Mark(text),
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("ab_11_99_a_b_rec.rs", Some(("11", false, "a_b_rec.rs")))]
    #[case("o_neil_x_LATE_11_99_1_2.rs", Some(("11", true, "1_2.rs")))]
    #[case("ab_2_11_99_rec.rs", Some(("11", false, "rec.rs")))]
    #[case("ab_22_98_x_11_99_rec.rs", Some(("22", false, "x_11_99_rec.rs")))]
    #[case("a_b_11_text.html", Some(("11", false, "text.html")))]
    #[case("cs_lab_2026_10_05", None)]
    fn a_name_is_split(#[case] part: &str, #[case] expected: Option<(&str, bool, &str)>) {
        let split = split(part, &Roster::from(["11".to_owned()]));
        let found =
            split.as_ref().map(|(claim, own)| (&*claim.key, claim.timing.is_flagged_late, *own));
        assert_eq!(found, expected);
    }

    #[rstest]
    #[case("a-b_rec-12.rs")]
    #[case("A-b_rec-0f8fad5b-d9cb-469f-a165-708677289501.rs")]
    fn a_repeat_is_the_same_name(#[case] name: &str) {
        assert_eq!(without_repeat(name), "a-b_rec.rs");
    }
}
