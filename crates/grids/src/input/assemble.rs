//! Groups rows into grids, and tells size lines from rows.

use super::scan::{Gap, RowKind, Scan, TypedRow};
use super::{Cells, GridCheck, InputError, Inputs, MAX_CELLS, Position};
use crate::Grid;

pub fn assemble(scan: Scan, cells: Cells, check: GridCheck) -> Result<Inputs, InputError> {
    let Scan { cells: values, rows, notes } = scan;
    let mut inputs = Inputs { grids: Vec::new(), notes };
    let is_size = size_lines(&rows, &values);
    let mut rest = &rows[..];
    let mut last_size_line = None;

    while let [first, after @ ..] = rest {
        let stated = first.stated_size(&values);
        let follows_sized = if first.before == Gap::None { last_size_line } else { None };
        if stated.is_none() {
            check_is_a_row(first, follows_sized, cells)?;
        }
        let is_size_line = follows_sized.is_some() || is_size[rows.len() - rest.len()];
        let size = if is_size_line { stated } else { None };

        let (body, size) = match size {
            Some(size) => (sized_body(first, after, size)?, Some(size)),
            // A size line looks like a row if the cells under it happen to break after two.
            None => match unsized_body(rest) {
                Ok(body) => (body, None),
                Err(error) => (stated.and_then(|size| reflowed(after, size)).ok_or(error)?, stated),
            },
        };
        let cols = size.map_or(first.cells.len(), |(_, cols)| cols);
        let area: usize = body.iter().map(|row| row.cells.len()).sum();
        let note = note_on_reading(first, body, area, size, stated, follows_sized.is_some());
        inputs.notes.extend(note);

        let start = body[0].cells.start;
        let grid = Grid::from_fn(area / cols, cols, |row, col| values[start + row * cols + col]);
        if let Some((index, cause)) = check(&grid) {
            let row = body.iter().find(|row| row.cells.contains(&(start + index)));
            let row = row.expect("each cell is on a line");
            return Err(
                if start + index == row.cells.start { row.first } else { row.last }.error(cause)
            );
        }
        inputs.grids.push(grid);
        rest = &rest[body.len() + usize::from(size.is_some())..];
        last_size_line = if size.is_some() { Some(first.first.line) } else { None };
    }
    if inputs.grids.is_empty() {
        return Err(
            Position::START.error("there is no grid here; write its rows, one on each line")
        );
    }
    Ok(inputs)
}

/// For a first line that states no size. `size_line` is that of a grid that ends just above it.
fn check_is_a_row(
    first: &TypedRow,
    size_line: Option<usize>,
    cells: Cells,
) -> Result<(), InputError> {
    if let Some(line) = size_line {
        let cause =
            format!("there are more rows than the size on line {line} says; correct the size");
        return Err(first.first.error(cause));
    }
    if first.kind == RowKind::Size {
        let has_symbols = matches!(cells, Cells::Symbols(_));
        let hint = if has_symbols { "; cells are symbols, not digits" } else { "" };
        let cause = format!("a size line is two numbers above zero, ROWS COLS{hint}");
        return Err(first.first.error(cause));
    }
    Ok(())
}

/// Says how a grid was read, if it could be read in another way. `size` is the size that was used,
/// and `stated` is what the first line would say as a size line.
fn note_on_reading(
    first: &TypedRow,
    body: &[TypedRow],
    area: usize,
    size: Option<(usize, usize)>,
    stated: Option<(usize, usize)>,
    follows_sized: bool,
) -> Option<String> {
    let line = first.first.line;
    if let Some((rows, cols)) = size {
        if body.iter().any(|row| row.cells.len() != cols) {
            let rows = text::count(rows, "row");
            return Some(format!(
                "the lines after line {line} are not as long as its size says, so their cells are read in order, as {rows} of {cols}"
            ));
        }
        if cols == 2 && first.kind == RowKind::Numbers && !follows_sized {
            return Some(format!(
                "line {line} is read as a size line ({rows} rows, 2 columns); if it is a row, put `{} 2` above it",
                rows + 1
            ));
        }
        return None;
    }
    if let Some((rows, cols)) = stated
        && (cols == 2 || body.len() == 1 || rows.saturating_mul(cols) == area - 2)
    {
        return Some(format!(
            "line {line} is read as a row, because the rows after it do not have that size"
        ));
    }
    if first.before == Gap::Blank {
        return Some(format!(
            "line {line} starts a new input, because there is an empty line above it"
        ));
    }
    None
}

/// For each row, whether it reads as a size line rather than as a two-column grid's row.
///
/// Among rows of two numbers, that depends on whether the next input starts where this size says
/// that it should. So the rows are taken from last to first.
fn size_lines(rows: &[TypedRow], values: &[i64]) -> Vec<bool> {
    let mut is_size = vec![false; rows.len()];
    let mut pairs_below = 0;
    for (index, row) in rows.iter().enumerate().rev() {
        if let Some((height, width)) = row.stated_size(values) {
            is_size[index] = match rows.get(index + 1) {
                _ if row.kind == RowKind::Size => true,
                None => height.saturating_mul(width) > MAX_CELLS,
                Some(next) if next.cells.len() != 2 || next.kind == RowKind::Cells => {
                    next.before == Gap::None
                        || next.cells.len() == width && rows.len() - index > height
                }
                Some(_) if width != 2 || pairs_below < height => false,
                Some(_) => {
                    let after = index + 1 + height;
                    rows.get(after).is_none_or(|row| row.before != Gap::None)
                        || after + 1 < rows.len() && is_size[after]
                }
            };
        }
        pairs_below = if row.cells.len() == 2 { pairs_below + 1 } else { 0 };
    }
    is_size
}

/// The lines that hold the cells of a size line's grid.
fn sized_body<'a>(
    header: &TypedRow,
    after: &'a [TypedRow],
    size: (usize, usize),
) -> Result<&'a [TypedRow], InputError> {
    let (rows, cols) = size;
    if rows.saturating_mul(cols) > MAX_CELLS {
        let most = text::number(MAX_CELLS as u64);
        return Err(header.first.error(format!(
            "{rows} x {cols} is too large: the limit is {most} cells, such as 5,000 x 5,000"
        )));
    }
    row_by_row(header, after, size).or_else(|error| reflowed(after, size).ok_or(error))
}

fn row_by_row<'a>(
    header: &TypedRow,
    after: &'a [TypedRow],
    (rows, cols): (usize, usize),
) -> Result<&'a [TypedRow], InputError> {
    let line = header.first.line;
    let found = after.iter().take(rows).take_while(|row| row.kind != RowKind::Size).count();
    if is_swapped(&after[..after.len().min(cols)], (rows, cols)) {
        return Err(header.first.error(format!(
            "the lines below are {cols} rows of {rows}; write the number of rows first, like this: `{cols} {rows}`"
        )));
    }
    check_widths(&after[..found], cols, &format!("the size on line {line} says {cols}"))?;
    if found < rows {
        let (stated, found) = (text::count(rows, "row"), text::count(found, "row"));
        return Err(header.first.error(format!(
            "this size line says {stated}, but is followed by {found}; correct the size or the rows"
        )));
    }
    Ok(&after[..rows])
}

/// The lines that hold just a grid's cells, wherever they break, as in contest data.
fn reflowed(after: &[TypedRow], (rows, cols): (usize, usize)) -> Option<&[TypedRow]> {
    let mut wanted = rows.checked_mul(cols)?;
    for (index, line) in after.iter().enumerate() {
        let is_apart = line.kind == RowKind::Size || index > 0 && line.before == Gap::Break;
        if is_apart || line.indent != after[0].indent {
            return None;
        }
        wanted = wanted.checked_sub(line.cells.len())?;
        if wanted == 0 {
            return Some(&after[..=index]).filter(|body| !is_swapped(body, (rows, cols)));
        }
    }
    None
}

/// Whether the lines are a grid whose size was given as `COLS ROWS`, which is a likelier slip
/// than lines that break just so.
fn is_swapped(lines: &[TypedRow], (rows, cols): (usize, usize)) -> bool {
    rows != cols
        && rows.min(cols) > 1
        && lines.len() == cols
        && lines.iter().all(|line| line.cells.len() == rows && line.kind != RowKind::Size)
}

/// The rows up to the next blank line, unless every row has one after it.
fn unsized_body(rows: &[TypedRow]) -> Result<&[TypedRow], InputError> {
    let cols = rows[0].cells.len();
    let stands_alone =
        |index: usize| rows.get(index + 1).is_none_or(|next| next.before != Gap::None);
    let spaced_out = |&index: &usize| {
        rows[index].before == Gap::Blank
            && rows[index].kind != RowKind::Size
            && rows[index].cells.len() == cols
            && stands_alone(index)
    };
    let more = if stands_alone(0) {
        (1..rows.len()).take_while(spaced_out).count()
    } else {
        rows[1..]
            .iter()
            .take_while(|row| row.before == Gap::None && row.kind != RowKind::Size)
            .count()
    };
    let body = &rows[..=more];
    check_widths(body, cols, &format!("the row on line {} has {cols}", rows[0].first.line))?;
    Ok(body)
}

fn check_widths(body: &[TypedRow], cols: usize, standard: &str) -> Result<(), InputError> {
    let least_indent = body.iter().map(|row| row.indent).min();
    for row in body {
        if Some(row.indent) != least_indent && row.cells.len() <= cols {
            return Err(row.first.error("the cell before this one is empty; fill it in"));
        }
        if row.cells.len() != cols {
            return Err(row.last.error(format!(
                "this row has {}, but {standard}; give every row the same length",
                text::count(row.cells.len(), "cell")
            )));
        }
    }
    Ok(())
}
