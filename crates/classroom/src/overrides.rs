//! Marks that the instructor sets or adjusts by hand. The file is theirs: it is never rewritten.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use problem::Exercise;
use problems::EXERCISES;
use serde::{Deserialize, Serialize};

use crate::Matched;
use crate::lms::is_number;
use crate::naming::normalised;
use crate::sheet::{Dialect, Sheet, as_text, decimal, figure};
use crate::timing::{LateWork, Moment};

/// That of a new file. The instructor may add `due`.
pub const HEADER: [&str; 5] = ["student", "exercise", "mark", "adjust", "reason"];
/// The mark and the reason in a line to paste. It is refused until both are filled in.
pub const BLANKS: [&str; 2] = ["MARK", "REASON"];

/// With only a reason, it is a comment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Override {
    pub mark: Option<f64>,
    /// In points.
    pub adjust: Option<f64>,
    /// The same adjustment, if it was written as a share of the exercise's points.
    pub percent: Option<f64>,
    /// The student's own deadline.
    pub due: Option<Moment>,
    pub reason: String,
}

/// By the student's key and the exercise's name.
pub type Overrides = BTreeMap<(String, &'static str), Override>;

/// The columns and the delimiter that the instructor's file has.
pub struct OverridesFormat {
    header: Vec<String>,
    dialect: Dialect,
}

impl Override {
    pub fn changes_mark(&self) -> bool {
        self.mark.is_some() || self.adjust.is_some()
    }

    /// This line, which names its exercise, joined to the student's line for every exercise. Each
    /// value here goes first, and a mark here is not adjusted from there.
    fn before(self, mut general: Override) -> Override {
        if self.changes_mark() {
            (general.adjust, general.percent) = (None, None);
        }
        if self.mark.is_some() {
            general.mark = None;
        }
        if self.due.is_some() {
            general.due = None;
        }
        let mut reasons = vec![self.reason];
        if general.changes_mark() || general.due.is_some() {
            reasons.push(general.reason);
        }
        reasons.retain(|reason| !reason.is_empty());
        Override {
            mark: self.mark.or(general.mark),
            adjust: self.adjust.or(general.adjust),
            percent: self.percent.or(general.percent),
            due: self.due.or(general.due),
            reason: reasons.join("; "),
        }
    }

    /// The adjustment with its sign.
    pub fn signed(&self) -> Option<String> {
        self.adjust
            .map(|adjust| format!("{}{}", if adjust < 0.0 { "" } else { "+" }, figure(adjust)))
    }
}

/// What an override is known by in the folder's history.
pub fn place(student: &str, exercise: &str) -> String {
    format!("{student} {exercise}")
}

pub fn read(path: &Path, matched: &Matched, max: impl Fn(&Exercise) -> u32) -> Result<Overrides> {
    if !path.exists() {
        return Ok(Overrides::new());
    }
    let parsed = Sheet::read(path).and_then(|sheet| parse(&sheet, matched, max));
    parsed.with_context(|| format!("cannot use {}", path.display()))
}

fn parse(sheet: &Sheet, matched: &Matched, max: impl Fn(&Exercise) -> u32) -> Result<Overrides> {
    let mut overrides = Overrides::new();
    if sheet.header.is_empty() {
        return Ok(overrides);
    }
    for heading in ["student", "exercise", "reason"] {
        sheet.required(heading)?;
    }
    if sheet.column("adjust").or(sheet.column("due")).is_none() {
        sheet.required("mark")?;
    }
    for heading in HEADER.into_iter().chain(["due"]) {
        let columns = sheet.header.iter().filter(|cell| cell.trim().eq_ignore_ascii_case(heading));
        ensure!(columns.count() <= 1, "its first line has two `{heading}` columns; keep one");
    }
    let keys = spellings(matched);
    // From the lines that name no exercise.
    let mut general = Overrides::new();
    for (line, row) in &sheet.rows {
        let mut add = || {
            let [student, named] = ["student", "exercise"].map(|heading| sheet.cell(row, heading));
            let key = *keys.get(&normalised(student)).with_context(|| {
                format!("`{student}` is in neither the download nor the gradebook; use a key from the `student` column of grades.csv")
            })?;
            // Until a deadline can cost points, a date here may be the instructor's own note.
            if matched.late_work != LateWork::NoDeadline || named.is_empty() {
                check_deadline_is_read(sheet, row)?;
            }
            let (found, exercises) = if named.is_empty() {
                (&mut general, matched.exercises.clone())
            } else {
                (&mut overrides, vec![problems::named(named).map_err(|message| anyhow!(message))?])
            };
            for exercise in exercises {
                let name = exercise.name;
                ensure!(
                    matched.exercises.contains(&exercise),
                    "{name} is not assigned here; name one that is, or remove the line"
                );
                let earlier =
                    found.insert((key.clone(), name), parse_row(sheet, row, max(exercise))?);
                let what = if named.is_empty() { "every exercise" } else { name };
                ensure!(
                    earlier.is_none(),
                    "`{student}` has an override for {what} already; keep one"
                );
            }
            Ok(())
        };
        add().with_context(|| format!("line {line}"))?;
    }
    for (place, general) in general {
        let joined = match overrides.remove(&place) {
            Some(own) => own.before(general),
            None => general,
        };
        overrides.insert(place, joined);
    }
    Ok(overrides)
}

/// Each student's key, by every way in which a spreadsheet may have saved it.
fn spellings(matched: &Matched) -> BTreeMap<String, &String> {
    let keys = || matched.students.iter().map(|student| &student.key);
    let mut without_zeros: BTreeMap<&str, Vec<&String>> = BTreeMap::new();
    for key in keys().filter(|key| is_number(key)) {
        without_zeros.entry(key.trim_start_matches('0')).or_default().push(key);
    }
    let mut spellings = BTreeMap::new();
    for (number, fitting) in without_zeros {
        if fitting.len() == 1 && !number.is_empty() {
            spellings.insert(number.to_owned(), fitting[0]);
        }
    }
    spellings
        .extend(keys().flat_map(|key| [(normalised(&as_text(key)), key), (normalised(key), key)]));
    spellings
}

fn parse_row(sheet: &Sheet, row: &[String], max: u32) -> Result<Override> {
    let [mark, mut adjust] = ["mark", "adjust"].map(|heading| sheet.cell(row, heading));
    let mut pieces = vec![row[sheet.required("reason")?].as_str()];
    // A reason that was typed without quotes spills over at each comma.
    pieces.extend(row[sheet.header.len()..].iter().map(String::as_str));
    // As under the released header, which has no `adjust`, a reason may follow the mark at once.
    if !mark.is_empty() && sheet.header == HEADER && adjust.starts_with(char::is_alphabetic) {
        pieces.insert(0, std::mem::take(&mut adjust));
    }
    while pieces.first().is_some_and(|piece| piece.trim().is_empty()) {
        pieces.remove(0);
    }
    while pieces.last().is_some_and(|piece| piece.trim().is_empty()) {
        pieces.pop();
    }
    let reason = pieces.join(&char::from(sheet.dialect.delimiter).to_string()).trim().to_owned();

    check_decimal_commas(sheet, row)?;
    let is_row = |line: &str| {
        let mut cells = line.split(char::from(sheet.dialect.delimiter));
        cells.any(|cell| EXERCISES.iter().any(|exercise| exercise.name == cell.trim()))
    };
    ensure!(
        !reason.lines().skip(1).any(is_row),
        "a quote takes the next line into the reason; close it"
    );

    let points = |cell: &str| decimal(cell).filter(|&points| points <= max.into());
    let mut by_hand = Override { reason, ..Override::default() };
    if !mark.is_empty() {
        let advice = || format!("the mark is `{mark}`; write a number from 0 to {max}");
        by_hand.mark = Some(points(mark).with_context(advice)?);
    }
    if let Some(percent) = adjust.strip_suffix('%') {
        by_hand.percent = signed_number(percent, 100.0);
        by_hand.adjust = by_hand.percent.map(|percent| percent * f64::from(max) / 100.0);
    } else {
        by_hand.adjust = signed_number(adjust, max.into());
    }
    ensure!(
        adjust.is_empty() || by_hand.adjust.is_some(),
        "the adjustment is `{adjust}`; write points, from -{max} to +{max}, or a share such as -10%"
    );
    let due = sheet.cell(row, "due").trim_start_matches('\'');
    if !due.is_empty() {
        by_hand.due = Some(due.parse().map_err(|advice| {
            let cause = if due.starts_with(|first: char| first.is_ascii_digit()) {
                "A spreadsheet may have changed the date; format its column as text"
            } else {
                "If that is the reason, it needs one more comma before it"
            };
            anyhow!("the deadline is `{due}`; {advice}. {cause}")
        })?);
    }
    ensure!(
        by_hand.reason != BLANKS[1],
        "it still says {}, which the student would read; write your reason there, or leave it empty",
        BLANKS[1]
    );
    ensure!(
        by_hand != Override::default(),
        "it has no mark, adjustment or reason; give one, or remove the line"
    );
    Ok(by_hand)
}

fn signed_number(cell: &str, largest: f64) -> Option<f64> {
    // A spreadsheet may put a `'` before a sign.
    let cell = cell.trim_start_matches('\'');
    let (sign, size) = match cell.strip_prefix(['-', '\u{2212}']) {
        Some(size) => (-1.0, size),
        None => (1.0, cell.strip_prefix('+').unwrap_or(cell)),
    };
    decimal(size).filter(|&size| size <= largest).map(|size| sign * size)
}

/// With no `due` column, a deadline would be taken for the reason, or not be read at all.
fn check_deadline_is_read(sheet: &Sheet, row: &[String]) -> Result<()> {
    let has_mark = !sheet.cell(row, "mark").is_empty();
    if sheet.column("due").is_some() || has_mark {
        return Ok(());
    }
    if let Some(date) = row.iter().find(|cell| cell.parse::<Moment>().is_ok()) {
        bail!(
            "`{date}` looks like a deadline, but the first line has no `due` column. Add `due` before `reason` there, and an empty cell at that place in your other lines"
        );
    }
    Ok(())
}

/// Between commas, `72,5` is two cells.
fn check_decimal_commas(sheet: &Sheet, row: &[String]) -> Result<()> {
    for column in ["mark", "adjust"].iter().filter_map(|heading| sheet.column(heading)) {
        let (whole, fraction) =
            (row[column].trim(), row.get(column + 1).map_or("", |cell| cell.trim()));
        let has_cell_too_many = row.len() > sheet.header.len();
        let digits = if has_cell_too_many { fraction.trim_end_matches('%') } else { fraction };
        // A key or a mark is a bare number by right, unless the row has a cell too many.
        let is_in_place = !has_cell_too_many
            && ["student", "mark"].iter().any(|next| sheet.column(next) == Some(column + 1));
        let is_split =
            !is_in_place && is_number(whole.trim_start_matches(['-', '+'])) && is_number(digits);
        ensure!(
            !is_split || sheet.dialect.delimiter != b',',
            "`{whole},{fraction}` seems to have a decimal comma; write a point, or a + before an adjustment"
        );
    }
    Ok(())
}

impl OverridesFormat {
    pub fn read(path: &Path) -> Result<OverridesFormat> {
        let Sheet { header, dialect, .. } = Sheet::read(path)?;
        let header = if header.is_empty() { HEADER.map(String::from).to_vec() } else { header };
        let mut plain = Dialect::PLAIN;
        plain.delimiter = dialect.delimiter;
        Ok(OverridesFormat { header, dialect: plain })
    }

    /// A line to paste into the file.
    pub fn line(&self, student: &str, exercise: &str, mark: &str, reason: &str) -> Result<String> {
        let cells = [student, exercise, mark, "", reason];
        let cell = |heading: &String| {
            let at = HEADER.iter().position(|known| known.eq_ignore_ascii_case(heading.trim()));
            at.map_or_else(String::new, |at| as_text(cells[at]))
        };
        let line = self.dialect.write([self.header.iter().map(cell).collect()])?;
        Ok(String::from_utf8(line)?.trim_end_matches('\n').to_owned())
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    const RELEASED: &str = "student,exercise,mark,reason\ns,e,";
    const NEW: &str = "student,exercise,mark,adjust,reason\ns,e,";

    fn row(start: &str, rest: &str) -> Result<Override> {
        let sheet = Sheet::parse(format!("{start}{rest}\n").as_bytes())?;
        parse_row(&sheet, &sheet.rows[0].1, 100)
    }

    #[rstest]
    #[case(RELEASED, "72.5,in C++, by agreement", Some(72.5), None, "in C++, by agreement")]
    #[case(RELEASED, "\"72,5\",2 days late,,", Some(72.5), None, "2 days late")]
    #[case(NEW, "72,in C++, by agreement", Some(72.0), None, "in C++, by agreement")]
    #[case(NEW, ",-10,late", None, Some(-10.0), "late")]
    #[case(NEW, ",-12.50%,late", None, Some(-12.5), "late")]
    #[case(NEW, ",-10,,late", None, Some(-10.0), "late")]
    #[case(NEW, "70,+5,", Some(70.0), Some(5.0), "")]
    #[case(NEW, ",,\"neat,\nand short\"", None, None, "neat,\nand short")]
    #[case("reason;adjust;student;exercise\n", "x;'-2,5;s;e", None, Some(-2.5), "x")]
    #[case("student,exercise,adjust,mark,reason\ns,e,", "-10,80,x", Some(80.0), Some(-10.0), "x")]
    #[case("exercise,mark,student,reason\ne,", "80,48211,x", Some(80.0), None, "x")]
    fn a_row_is_read(
        #[case] start: &str,
        #[case] rest: &str,
        #[case] mark: Option<f64>,
        #[case] adjust: Option<f64>,
        #[case] reason: &str,
    ) {
        let found = row(start, rest).unwrap();
        assert_eq!((found.mark, found.adjust, found.reason.as_str()), (mark, adjust, reason));
    }

    #[rstest]
    #[case(RELEASED, "72,5", "decimal comma")]
    #[case(RELEASED, "72,5,late", "decimal comma")]
    #[case(NEW, "72,5,late", "decimal comma")]
    #[case(NEW, ",-2,5,late", "decimal comma")]
    #[case("student,exercise,reason,mark\ns,e,", "late,72,5", "decimal comma")]
    #[case(RELEASED, "1.5.26,x", "the mark is `1.5.26`")]
    #[case(RELEASED, "05-Oct,x", "the mark is `05-Oct`")]
    #[case(RELEASED, "101,x", "from 0 to 100")]
    #[case(NEW, ",-101%,x", "write points")]
    #[case(NEW, ",-2,5%,late", "decimal comma")]
    #[case(NEW, "70,,REASON", "still says REASON")]
    #[case("student,exercise,due,reason\ns,e,", "10/9/26,ill", "the deadline is `10/9/26`")]
    #[case("student,exercise,due,reason\ns,e,", "10/9/2026 23:59,ill", "A spreadsheet")]
    #[case("student,exercise,mark,due,reason\ns,e,", "70,ill", "one more comma")]
    #[case(NEW, ",,", "no mark, adjustment or reason")]
    #[case(RELEASED, "7,\"late\nt,e,8,fine", "line 2: a quote")]
    #[case(RELEASED, "7,\"late\nt,e,8,\"fine\"", "line 2: a quote")]
    #[case(RELEASED, &format!("7,\"late\nt,{},8,fine\"", EXERCISES[0].name), "a quote takes")]
    fn a_slip_is_named(#[case] start: &str, #[case] rest: &str, #[case] cause: &str) {
        let error = row(start, rest).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
