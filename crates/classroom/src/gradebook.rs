//! An LMS's gradebook: the roster, and the column that takes the marks.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::lms::{self, Column, Layout, Lms};
use crate::naming::folded;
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
    extension: String,
}

impl Gradebook {
    pub fn read(path: &Path, wanted: Wanted) -> Result<Gradebook> {
        let extension = path.extension().map_or("csv".into(), |ending| ending.to_string_lossy());
        Sheet::read(path)
            .and_then(|sheet| Gradebook::new(sheet, extension.into_owned(), wanted))
            .with_context(|| format!("cannot use the gradebook {}", path.display()))
    }

    pub(crate) fn new(sheet: Sheet, extension: String, wanted: Wanted) -> Result<Gradebook> {
        let (lms, layout) = lms::layout(&sheet)?;
        let column = choose_column(&sheet, &layout.columns, wanted.column)?.clone();
        let heading = text::one_line(&sheet.header[column.index], 100);
        let points = match (column.stated_points(), wanted.points) {
            (Some(stated), Some(given)) if stated != given => bail!(
                "it says that `{heading}` is out of {stated}, but --points says {given}. Leave out --points, or change the assignment in {lms:?} and download it again"
            ),
            (Some(points), _) | (_, Some(points)) => points,
            (None, None) => bail!(
                "it does not say that `{heading}` takes a score, and out of how many points; give that with --points N"
            ),
        };
        let mut keys = BTreeSet::new();
        if let Some(row) = layout.rows.iter().find(|row| !keys.insert(folded(&row.key))) {
            bail!("`{}` has two rows; remove one", row.key);
        }
        ensure!(!keys.is_empty(), "it lists no student; download it again");
        Ok(Gradebook { lms, sheet, layout, column, points, extension })
    }

    pub(crate) fn upload_name(&self) -> String {
        format!("upload.{}", self.extension)
    }

    /// Where the marks go.
    pub(crate) fn target(&self) -> String {
        let heading = text::one_line(&self.sheet.header[self.column.index], 100);
        format!("`{heading}`, out of {}", figure(self.points))
    }

    /// A share from 0 to 1 as a mark in the column, with the file's own decimal mark.
    pub(crate) fn mark(&self, share: f64) -> String {
        let points = &self.column.points;
        let has_comma = match points.rfind(['.', ',']).map(|at| &points[at..]) {
            Some(fraction) => fraction.starts_with(',') && fraction.len() != ",000".len(),
            None => self.sheet.dialect.delimiter == b';',
        };
        let mark = figure(share * self.points);
        if has_comma { mark.replace('.', ",") } else { mark }
    }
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
        wanted.is_none_or(|wanted| names.iter().any(|name| folded(name) == folded(wanted)))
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
