//! Marks that the instructor sets or adjusts by hand. The file is theirs: it is never rewritten.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use problems::{EXERCISES, Exercise};
use serde::{Deserialize, Serialize};

use crate::Intake;
use crate::naming::folded;
use crate::sheet::{Dialect, Sheet, as_text, decimal, figure};

pub const HEADER: [&str; 5] = ["student", "exercise", "mark", "adjust", "reason"];

/// With neither a mark nor an adjustment, it is a comment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Override {
    pub mark: Option<f64>,
    pub adjust: Option<f64>,
    pub reason: String,
}

/// By the student's key and the exercise's name.
pub type Overrides = BTreeMap<(String, &'static str), Override>;

/// The columns and the delimiter that the instructor's file has.
pub struct Form {
    header: Vec<String>,
    dialect: Dialect,
}

impl Override {
    pub fn is_comment(&self) -> bool {
        self.mark.is_none() && self.adjust.is_none()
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

pub fn read(path: &Path, intake: &Intake, max: impl Fn(&Exercise) -> u32) -> Result<Overrides> {
    if !path.exists() {
        return Ok(Overrides::new());
    }
    let parsed = Sheet::read(path).and_then(|sheet| parse(&sheet, intake, max));
    parsed.with_context(|| format!("cannot use {}", path.display()))
}

fn parse(sheet: &Sheet, intake: &Intake, max: impl Fn(&Exercise) -> u32) -> Result<Overrides> {
    let mut overrides = Overrides::new();
    if sheet.header.is_empty() {
        return Ok(overrides);
    }
    for heading in ["student", "exercise", "reason"] {
        sheet.required(heading)?;
    }
    if sheet.column("adjust").is_none() {
        sheet.required("mark")?;
    }
    for heading in HEADER {
        let columns = sheet.header.iter().filter(|cell| cell.trim().eq_ignore_ascii_case(heading));
        ensure!(columns.count() <= 1, "its first line has two `{heading}` columns; keep one");
    }
    let keys = intake.students.iter().map(|student| &student.key);
    let keys: BTreeMap<String, &String> =
        keys.flat_map(|key| [(folded(&as_text(key)), key), (folded(key), key)]).collect();

    for (line, row) in &sheet.rows {
        let mut add = || {
            let [student, exercise] =
                ["student", "exercise"].map(|heading| sheet.cell(row, heading));
            let key = *keys.get(&folded(student)).with_context(|| {
                format!("`{student}` is in neither the download nor the gradebook; use a key from the `student` column of grades.csv")
            })?;
            let exercise = Exercise::named(exercise).map_err(|message| anyhow!(message))?;
            ensure!(
                intake.exercises.contains(&exercise),
                "{} is not assigned here; name one that is, or remove the line",
                exercise.name
            );
            let earlier = overrides
                .insert((key.clone(), exercise.name), parse_row(sheet, row, max(exercise))?);
            ensure!(
                earlier.is_none(),
                "`{student}` has an override for {} already; keep one",
                exercise.name
            );
            Ok(())
        };
        add().with_context(|| format!("line {line}"))?;
    }
    Ok(overrides)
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
    let mark = (!mark.is_empty()).then(|| {
        points(mark)
            .with_context(|| format!("the mark is `{mark}`; write a number from 0 to {max}"))
    });
    let adjust = (!adjust.is_empty()).then(|| {
        // A spreadsheet may put a `'` before a sign.
        let signed = adjust.trim_start_matches('\'');
        let change = match signed.strip_prefix(['-', '\u{2212}']) {
            Some(size) => points(size).map(|size| -size),
            None => points(signed.strip_prefix('+').unwrap_or(signed)),
        };
        change.with_context(|| {
            format!("the adjustment is `{adjust}`; write points, from -{max} to +{max}")
        })
    });
    let by_hand = Override { mark: mark.transpose()?, adjust: adjust.transpose()?, reason };
    ensure!(
        !by_hand.is_comment() || !by_hand.reason.is_empty(),
        "it has no mark, adjustment or reason; give one, or remove the line"
    );
    Ok(by_hand)
}

/// Between commas, `72,5` is two cells.
fn check_decimal_commas(sheet: &Sheet, row: &[String]) -> Result<()> {
    let is_digits =
        |cell: &str| !cell.is_empty() && cell.bytes().all(|digit| digit.is_ascii_digit());
    for column in ["mark", "adjust"].iter().filter_map(|heading| sheet.column(heading)) {
        let (whole, fraction) =
            (row[column].trim(), row.get(column + 1).map_or("", |cell| cell.trim()));
        // A key or a mark is a bare number by right, unless the row has a cell too many.
        let is_in_place = row.len() == sheet.header.len()
            && ["student", "mark"].iter().any(|next| sheet.column(next) == Some(column + 1));
        let is_split =
            !is_in_place && is_digits(whole.trim_start_matches(['-', '+'])) && is_digits(fraction);
        ensure!(
            !is_split || sheet.dialect.delimiter != b',',
            "`{whole},{fraction}` seems to have a decimal comma; write a point, or a + before an adjustment"
        );
    }
    Ok(())
}

impl Form {
    pub fn read(path: &Path) -> Result<Form> {
        let Sheet { header, dialect, .. } = Sheet::read(path)?;
        let header = if header.is_empty() { HEADER.map(String::from).to_vec() } else { header };
        let mut plain = Dialect::PLAIN;
        plain.delimiter = dialect.delimiter;
        Ok(Form { header, dialect: plain })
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
        assert_eq!(row(start, rest).unwrap(), Override { mark, adjust, reason: reason.to_owned() });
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
    #[case(NEW, ",-10%,x", "write points")]
    #[case(NEW, ",,", "no mark, adjustment or reason")]
    #[case(RELEASED, "7,\"late\nt,e,8,fine", "line 2: a quote")]
    #[case(RELEASED, "7,\"late\nt,e,8,\"fine\"", "line 2: a quote")]
    #[case(RELEASED, &format!("7,\"late\nt,{},8,fine\"", EXERCISES[0].name), "a quote takes")]
    fn a_slip_is_named(#[case] start: &str, #[case] rest: &str, #[case] cause: &str) {
        let error = row(start, rest).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
