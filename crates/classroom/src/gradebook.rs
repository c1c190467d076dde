//! Reads an LMS's gradebook, and writes the upload in the same form.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::intake::{Lms, folded};
use crate::sheet::{Sheet, as_text, decimal, figure};

const MOODLE_KEY_PREFIX: &str = "Participant";
const CANVAS_POINTS_ROW: &str = "Points Possible";
/// Blackboard works these out itself.
const BLACKBOARD_TOTALS: [&str; 3] = ["Total", "Weighted Total", "Overall Grade"];

/// The instructor's choices, where the file leaves any.
#[derive(Clone, Copy, Default)]
pub struct Wanted<'a> {
    pub column: Option<&'a str>,
    pub points: Option<f64>,
}

pub struct Gradebook {
    lms: Lms,
    sheet: Sheet,
    extension: String,
    key_column: usize,
    mark_column: usize,
    /// The other columns that the LMS needs back.
    needed: Vec<usize>,
    /// As the file writes it, which shows its decimal mark.
    points: String,
}

impl Gradebook {
    pub fn read(path: &Path, wanted: Wanted) -> Result<Gradebook> {
        let extension = path.extension().map_or("csv".into(), |ending| ending.to_string_lossy());
        Sheet::read(path)
            .and_then(|sheet| Gradebook::new(sheet, extension.into_owned(), wanted))
            .with_context(|| format!("cannot use the gradebook {}", path.display()))
    }

    fn new(sheet: Sheet, extension: String, wanted: Wanted) -> Result<Gradebook> {
        let (lms, key_column, needed) = if let Some(key) = sheet.column("Identifier") {
            (Lms::Moodle, key, vec![sheet.required("Last modified (grade)")?])
        } else if let (Some(0), Some(key)) = (sheet.column("Student"), sheet.column("ID")) {
            (Lms::Canvas, key, (0..=sheet.required("Section")?).collect())
        } else if let Some(key) = sheet.column("Username") {
            (Lms::Blackboard, key, Vec::new())
        } else {
            bail!(
                "its first line has none of Blackboard's `Username`, Canvas's `Student,ID` and Moodle's `Identifier`; download it again, in English"
            );
        };
        let mark_column = choose_column(&sheet, lms, wanted.column)?;
        let mut gradebook = Gradebook {
            lms,
            sheet,
            extension,
            key_column,
            mark_column,
            needed,
            points: String::new(),
        };

        let heading = &gradebook.sheet.header[mark_column];
        let stated = gradebook
            .stated_points()
            .filter(|points| decimal(points).is_some_and(|points| points > 0.0));
        gradebook.points = wanted.points.map(figure).or(stated.map(String::from)).with_context(|| {
            format!("it does not say that `{heading}` takes a score, and out of how many points; give that with --points N")
        })?;
        let mut keys = BTreeSet::new();
        if let Some((key, _)) = gradebook.roster().find(|(key, _)| !keys.insert(folded(key))) {
            bail!("`{key}` has two rows; remove one");
        }
        ensure!(!keys.is_empty(), "it lists no student; download it again");
        Ok(gradebook)
    }

    pub(crate) fn lms(&self) -> Lms {
        self.lms
    }

    pub(crate) fn upload_name(&self) -> String {
        format!("upload.{}", self.extension)
    }

    /// Where the marks go.
    pub(crate) fn target(&self) -> String {
        format!(
            "`{}`, out of {}",
            text::one_line(&self.sheet.header[self.mark_column], 100),
            self.points
        )
    }

    /// Each student's key and name.
    pub(crate) fn roster(&self) -> impl Iterator<Item = (&str, String)> {
        let names = ["Student", "Full name", "First Name", "Last Name"]
            .map(|heading| self.sheet.column(heading));
        self.sheet.rows.iter().filter_map(move |(_, row)| {
            let name: Vec<&str> =
                names.iter().flatten().map(|&column| row[column].trim()).collect();
            Some((self.key(row)?, name.join(" ")))
        })
    }

    /// The upload, and how many students it has. `share` gives a student's mark from 0 to 1.
    pub(crate) fn upload(&self, share: impl Fn(&str) -> Option<f64>) -> Result<(Vec<u8>, usize)> {
        let columns: BTreeSet<usize> =
            self.needed.iter().copied().chain([self.key_column, self.mark_column]).collect();
        let kept = |row: &[String]| columns.iter().map(|&column| row[column].clone()).collect();
        let mut rows: Vec<Vec<String>> = vec![kept(&self.sheet.header)];
        rows.extend(self.points_row().map(kept));
        let heading_rows = rows.len();

        for (_, row) in &self.sheet.rows {
            // A blank cell would erase a mark, so a student who has none is left out.
            let Some(share) = self.key(row).and_then(&share) else { continue };
            let mut row = row.clone();
            if self.lms == Lms::Canvas {
                row[0] = as_text(&row[0]); // The name, which students can set.
            }
            let mark = figure(share * decimal(&self.points).unwrap_or(0.0));
            row[self.mark_column] =
                if self.has_decimal_comma() { mark.replace('.', ",") } else { mark };
            rows.push(kept(&row));
        }
        let students = rows.len() - heading_rows;
        Ok((self.sheet.dialect.write(rows)?, students))
    }

    fn key<'a>(&self, row: &'a [String]) -> Option<&'a str> {
        let cell = row[self.key_column].trim();
        let key = if self.lms == Lms::Moodle {
            cell.trim_start_matches(MOODLE_KEY_PREFIX).trim()
        } else {
            cell
        };
        (!key.is_empty()).then_some(key)
    }

    fn points_row(&self) -> Option<&[String]> {
        let mut rows = self.sheet.rows.iter().map(|(_, row)| &row[..]);
        rows.find(|row| {
            self.lms == Lms::Canvas && self.key(row).is_none() && row[0].trim() == CANVAS_POINTS_ROW
        })
    }

    fn stated_points(&self) -> Option<&str> {
        match self.lms {
            Lms::Canvas => Some(self.points_row()?[self.mark_column].trim()),
            Lms::Moodle => {
                Some(self.sheet.rows.first()?.1[self.sheet.column("Maximum Grade")?].trim())
            }
            _ => {
                let scale = self.sheet.header[self.mark_column]
                    .rsplit_once("[Total Pts:")?
                    .1
                    .split_once(']')?
                    .0;
                match scale.split_whitespace().collect::<Vec<_>>()[..] {
                    [points] | [points, "Score"] | [points @ "100", "Percentage"] => Some(points),
                    _ => None,
                }
            }
        }
    }

    fn has_decimal_comma(&self) -> bool {
        match self.points.rfind(['.', ',']).map(|at| self.points.split_at(at).1) {
            Some(fraction) => fraction.starts_with(',') && fraction.len() != ",000".len(),
            None => self.sheet.dialect.delimiter == b';',
        }
    }
}

/// A column that takes marks has an id, without which the LMS would make a new one.
fn title_and_id(lms: Lms, heading: &str) -> Option<(&str, &str)> {
    let (title, id) = match lms {
        Lms::Moodle => return (heading.trim() == "Grade").then_some((heading, "")),
        Lms::Canvas => heading.trim().strip_suffix(')')?.rsplit_once('(')?,
        _ => heading.trim().rsplit_once('|')?,
    };
    let title = title.rsplit_once("[Total Pts:").map_or(title, |(title, _)| title).trim();
    let is_total = lms == Lms::Blackboard && BLACKBOARD_TOTALS.contains(&title);
    (id.parse::<u64>().is_ok() && !is_total).then_some((title, id))
}

fn choose_column(sheet: &Sheet, lms: Lms, wanted: Option<&str>) -> Result<usize> {
    let headings = sheet.header.iter().enumerate();
    let columns: Vec<_> = headings
        .filter_map(|(index, heading)| Some((index, heading, title_and_id(lms, heading)?)))
        .collect();
    ensure!(
        !columns.is_empty(),
        "it has no column for marks; make the assignment in the LMS, and download it again"
    );
    // Never a part of a title: `Lab 1` must not choose `Lab 10`.
    let mut fitting = columns.iter().filter(|(_, heading, (title, id))| {
        wanted.is_none_or(|wanted| {
            [heading.as_str(), title, id].map(folded).contains(&folded(wanted))
        })
    });
    match (fitting.next(), fitting.next()) {
        (Some((index, ..)), None) => Ok(*index),
        (found, _) => {
            let listed: String = columns
                .iter()
                .map(|(_, heading, _)| format!("\n  {}", text::one_line(heading, 100)))
                .collect();
            let cause = if found.is_some() {
                "several columns could be meant"
            } else {
                "no column has that title"
            };
            bail!("{cause}; give --column the title or the id of one of these:{listed}")
        }
    }
}
