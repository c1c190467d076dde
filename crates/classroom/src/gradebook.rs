//! An LMS's gradebook: the roster, and the column that takes the marks.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::lms::{self, Column, Layout, Lms, Roster, moodle};
use crate::matching::by_student::FilesByStudent;
use crate::naming::normalised;
use crate::sheet::{Sheet, figure};

/// The instructor's choices, where the file leaves any.
#[derive(Clone, Copy, Default)]
pub struct Wanted<'a> {
    pub column: Option<&'a str>,
    pub points: Option<f64>,
}

pub struct Gradebook {
    pub(crate) lms: Lms,
    pub(crate) sheet: Sheet,
    pub(crate) layout: Layout,
    pub(crate) column: Column,
    /// What the column is out of.
    pub(crate) points: f64,
    /// The file as it was downloaded.
    pub(crate) bytes: Vec<u8>,
    /// Differs from one download of the gradebook to the next.
    pub(crate) id: String,
    extension: String,
}

impl Gradebook {
    pub fn read(path: &Path, wanted: Wanted) -> Result<Gradebook> {
        Sheet::read_bytes(path)
            .and_then(|bytes| Gradebook::new(bytes, extension(path), wanted))
            .with_context(|| format!("cannot use the gradebook {}", path.display()))
    }

    /// Whether any student is in both. Moodle numbers them anew for each assignment.
    pub(crate) fn is_of_same_class(&self, other: &Gradebook) -> bool {
        // Excel may have taken the zeros from one of the two.
        let key = |row: &lms::Row| normalised(row.key.trim_start_matches('0'));
        let keys = BTreeSet::from_iter(self.layout.rows.iter().map(key));
        self.lms == other.lms && other.layout.rows.iter().any(|row| keys.contains(&key(row)))
    }

    pub(crate) fn new(bytes: Vec<u8>, extension: String, wanted: Wanted) -> Result<Gradebook> {
        let sheet = Sheet::parse(&bytes)?;
        let (lms, layout) = lms::layout(&sheet)?;
        let column = choose_column(&sheet, &layout.columns, wanted.column)?.clone();
        let heading = text::one_line(&sheet.header[column.index], 100);
        let points = match (stated_points(lms, &column), wanted.points) {
            (Some(stated), Some(given)) if stated != given => bail!(
                "it says that `{heading}` is out of {stated}, but --points says {given}. Leave out --points, or change the assignment in {lms:?} and download it again"
            ),
            (Some(points), _) | (_, Some(points)) => points,
            (None, None) => bail!(
                "it does not say that `{heading}` takes a score, and out of how many points; give that with --points N"
            ),
        };
        let mut keys = BTreeSet::new();
        if let Some(row) = layout.rows.iter().find(|row| !keys.insert(normalised(&row.key))) {
            bail!("`{}` has two rows; remove one", row.key);
        }
        ensure!(!keys.is_empty(), "it lists no student; download it again");
        let id = runner::digest(&[&bytes])[..12].to_owned();
        Ok(Gradebook { lms, sheet, layout, column, points, bytes, id, extension })
    }

    pub(crate) fn states_points(&self) -> bool {
        stated_points(self.lms, &self.column).is_some()
    }

    /// Puts back the zeros that a spreadsheet took from the start of a key, where only one of the
    /// `known` keys fits. Gives how many keys it mended.
    pub(crate) fn restore_zeros(&mut self, known: &Roster) -> usize {
        let listed = Roster::from_iter(self.layout.rows.iter().map(|row| normalised(&row.key)));
        let mut by_number: BTreeMap<&str, Vec<&String>> = BTreeMap::new();
        for key in known.difference(&listed).filter(|key| lms::is_number(key)) {
            by_number.entry(key.trim_start_matches('0')).or_default().push(key);
        }
        let mut mended = 0;
        for row in self.layout.rows.iter_mut().filter(|row| !known.contains(&row.key)) {
            if let Some([key]) = by_number.get(row.key.as_str()).map(Vec::as_slice) {
                row.cells[self.layout.key] = row.cells[self.layout.key].replace(&row.key, key);
                row.key.clone_from(key);
                mended += 1;
            }
        }
        mended
    }

    /// Canvas says who was late only in the names of their files.
    pub(crate) fn note_late_students(&mut self, by_student: &FilesByStudent) {
        for row in &mut self.layout.rows {
            let mut files = by_student.of(&row.key).iter().flat_map(|batch| &batch.files);
            row.may_be_penalised =
                self.lms == Lms::Canvas && files.any(|file| file.claim.timing.is_flagged_late);
        }
    }

    /// Whether a mark in the gradebook is one that we sent, as this system would give it back.
    pub(crate) fn shows(&self, cell: &str, sent: &str) -> bool {
        let Some((shown, mut sent)) = self.lms.number(cell).zip(sent.parse().ok()) else {
            return false;
        };
        if self.lms == Lms::Moodle {
            sent = moodle::rounded(sent, [cell, &self.column.points]);
        }
        figure(shown) == figure(sent)
    }

    pub(crate) fn upload_name(&self) -> String {
        format!("upload.{}", self.extension)
    }

    pub(crate) fn changes_name(&self) -> String {
        format!("upload-changes.{}", self.extension)
    }

    /// Where the marks go.
    pub(crate) fn target(&self) -> String {
        let heading = text::one_line(&self.sheet.header[self.column.index], 100);
        format!("`{heading}`, out of {}", figure(self.points))
    }

    /// A share from 0 to 1 as a mark in the column, with a decimal point.
    pub(crate) fn mark(&self, share: f64) -> String {
        figure(share * self.points)
    }

    /// A mark with the file's own decimal mark. Moodle reads a point in every language, and a
    /// comma only in some.
    pub(crate) fn written(&self, mark: &str) -> String {
        let points = &self.column.points;
        let has_comma = match points.rfind(['.', ',']).map(|at| &points[at..]) {
            Some(fraction) => fraction.starts_with(',') && fraction.len() != ",000".len(),
            None => self.sheet.dialect.delimiter == b';',
        };
        if has_comma && self.lms != Lms::Moodle { mark.replace('.', ",") } else { mark.to_owned() }
    }
}

/// What the upload and the marks folder's copy of this gradebook end in.
pub fn extension(gradebook: &Path) -> String {
    gradebook.extension().map_or("csv".into(), |ending| ending.to_string_lossy()).into_owned()
}

fn stated_points(lms: Lms, column: &Column) -> Option<f64> {
    lms.number(&column.points).filter(|&points| points > 0.0)
}

fn choose_column<'a>(
    sheet: &Sheet,
    columns: &'a [Column],
    wanted: Option<&str>,
) -> Result<&'a Column> {
    ensure!(
        !columns.is_empty(),
        "it has no column for marks; make the assignment in the LMS, and download it again"
    );
    // Never a part of a title: `Lab 1` must not choose `Lab 10`.
    let is_wanted = |column: &&Column| {
        let names = [&sheet.header[column.index], &column.title, &column.id];
        wanted.is_none_or(|wanted| names.iter().any(|name| normalised(name) == normalised(wanted)))
    };
    let cause = match (&Vec::from_iter(columns.iter().filter(is_wanted))[..], wanted) {
        ([column], _) => return Ok(column),
        ([], Some(wanted)) => format!("no column that takes marks has the title or id `{wanted}`"),
        _ => "several columns could be meant".to_owned(),
    };
    let line =
        |column: &Column| format!("\n  {}", text::one_line(&sheet.header[column.index], 100));
    let listed: String = columns.iter().map(line).collect();
    bail!("{cause}; give --column the title or the id of one of these:{listed}")
}
