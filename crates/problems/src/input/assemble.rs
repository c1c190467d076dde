//! Groups rows into grids, and tells size lines from rows.

use super::scan::{Gap, Kind, Row, Scan};
use super::{Cells, GridCheck, InputError, Inputs, MAX_CELLS, Place};
use crate::Grid;

pub fn assemble(scan: Scan, cells: Cells, check: GridCheck) -> Result<Inputs, InputError> {
    let Scan { cells: values, rows, notes } = scan;
    let mut inputs = Inputs { grids: Vec::new(), notes };
    let mut rest = &rows[..];
    let mut last_size_line = None;

    while let [first, after @ ..] = rest {
        let follows_sized = last_size_line.filter(|_| first.before == Gap::None);
        let size = match (stated_size(first, &values), follows_sized) {
            (None, Some(line)) => {
                return Err(first.first.error(format!(
                    "this row is one more than the size on line {line} allows; correct the size"
                )));
            }
            (None, None) if first.kind == Kind::Size => {
                let hint = if matches!(cells, Cells::Symbols(_)) {
                    "; cells are symbols, not digits"
                } else {
                    ""
                };
                return Err(first
                    .first
                    .error(format!("a size line is two numbers above zero, ROWS COLS{hint}")));
            }
            (size, _) => {
                size.filter(|&size| follows_sized.is_some() || is_size_line(rest, size, &values))
            }
        };

        let (body, cols) = match size {
            Some(size) => (sized_body(first, after, size)?, size.1),
            None => (unsized_body(rest)?, first.cells.len()),
        };
        let line = first.first.line;
        match size {
            Some((rows, 2)) if first.kind == Kind::Numbers && follows_sized.is_none() => {
                inputs.notes.push(format!("line {line} is taken as a size line ({rows} rows, 2 columns); if it is a row, put `{} 2` above it", rows + 1));
            }
            None if stated_size(first, &values)
                .is_some_and(|size| size.1 == 2 || body.len() == 1) =>
            {
                inputs.notes.push(format!("line {line} is taken as a row, as the rows after it do not fit it as a size line"));
            }
            None if first.before == Gap::Blank => inputs
                .notes
                .push(format!("line {line} starts a new input, as a blank line is above it")),
            _ => {}
        }

        let start = body[0].cells.start;
        let area: usize = body.iter().map(|row| row.cells.len()).sum();
        let grid = Grid::from_fn(area / cols, cols, |row, col| values[start + row * cols + col]);
        if let Some((index, cause)) = check(&grid) {
            let row = &body[(index / cols).min(body.len() - 1)];
            return Err(if index % cols == 0 { row.first } else { row.last }.error(cause));
        }
        inputs.grids.push(grid);
        rest = &rest[body.len() + usize::from(size.is_some())..];
        last_size_line = size.map(|_| line);
    }
    if inputs.grids.is_empty() {
        return Err(Place::START.error("there is no grid here; give its rows, one on each line"));
    }
    Ok(inputs)
}

/// The size that a row states, if it could be a size line.
fn stated_size(row: &Row, values: &[i64]) -> Option<(usize, usize)> {
    match values[row.cells.clone()] {
        [rows, cols] if rows > 0 && cols > 0 && row.kind != Kind::Cells => {
            Some((rows as usize, cols as usize))
        }
        _ => None,
    }
}

/// Whether `rows[0]`, which states a size, is a size line rather than a two-column grid's row.
fn is_size_line(mut rows: &[Row], mut size: (usize, usize), values: &[i64]) -> bool {
    // Follow the chain of inputs that it would start, until one settles the matter.
    let mut is_first = true;
    loop {
        let Some(next) = rows.get(1) else {
            return is_first
                && (rows[0].kind == Kind::Size || size.0.saturating_mul(size.1) > MAX_CELLS);
        };
        if rows[0].kind == Kind::Size || next.cells.len() != 2 || next.kind == Kind::Cells {
            return rows[0].kind == Kind::Size
                || next.before == Gap::None
                || next.cells.len() == size.1 && rows.len() > size.0;
        }
        let body =
            rows[1..].get(..size.0).filter(|body| body.iter().all(|row| row.cells.len() == 2));
        if size.1 != 2 || body.is_none() {
            return false;
        }
        rows = &rows[1 + size.0..];
        match rows.first() {
            Some(row) if row.before == Gap::None => match stated_size(row, values) {
                Some(next_size) => (size, is_first) = (next_size, false),
                None => return false,
            },
            _ => return true,
        }
    }
}

fn sized_body<'a>(
    header: &Row,
    after: &'a [Row],
    (rows, cols): (usize, usize),
) -> Result<&'a [Row], InputError> {
    let line = header.first.line;
    if rows.saturating_mul(cols) > MAX_CELLS {
        let most = text::number(MAX_CELLS as u64);
        return Err(header.first.error(format!(
            "{rows} x {cols} is too large: the limit is {most} cells, such as 5,000 x 5,000"
        )));
    }
    if after.first().is_some_and(|row| row.cells.len() == rows * cols && row.kind != Kind::Size) {
        return Ok(&after[..1]); // All the cells on one line.
    }
    let found = after.iter().take(rows).take_while(|row| row.kind != Kind::Size).count();
    check_widths(&after[..found], cols, &format!("the size on line {line} says {cols}"))?;
    if found < rows {
        let (stated, found) = (text::count(rows, "row"), text::count(found, "row"));
        return Err(header.first.error(format!(
            "this size line says {stated}, but is followed by {found}; correct one or the other"
        )));
    }
    Ok(&after[..rows])
}

/// The rows up to the next blank line, unless every row has one after it.
fn unsized_body(rows: &[Row]) -> Result<&[Row], InputError> {
    let cols = rows[0].cells.len();
    let stands_alone =
        |index: usize| rows.get(index + 1).is_none_or(|next| next.before != Gap::None);
    let spaced_out = |&index: &usize| {
        rows[index].before == Gap::Blank
            && rows[index].kind != Kind::Size
            && rows[index].cells.len() == cols
            && stands_alone(index)
    };
    let more = if stands_alone(0) {
        (1..rows.len()).take_while(spaced_out).count()
    } else {
        rows[1..].iter().take_while(|row| row.before == Gap::None && row.kind != Kind::Size).count()
    };
    let body = &rows[..=more];
    check_widths(body, cols, &format!("the row on line {} has {cols}", rows[0].first.line))?;
    Ok(body)
}

fn check_widths(body: &[Row], cols: usize, standard: &str) -> Result<(), InputError> {
    let least_indent = body.iter().map(|row| row.indent).min();
    for row in body {
        if Some(row.indent) != least_indent && row.cells.len() <= cols {
            return Err(row.first.error("the cell before this one is empty; fill it in"));
        }
        if row.cells.len() != cols {
            return Err(row.last.error(format!(
                "this row has {}, but {standard}; make the rows equally long",
                text::count(row.cells.len(), "cell")
            )));
        }
    }
    Ok(())
}
