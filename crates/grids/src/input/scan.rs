//! Finds the rows of cells in a text, whatever stands between and around them.

use super::{Cells, InputError, MAX_CELLS, Position, title_note};

/// The most cells, and a size line.
const MAX_VALUES: usize = MAX_CELLS + 2;

/// The rows of a file.
#[derive(Default)]
pub struct Scan {
    /// Of all rows, one after another.
    pub cells: Vec<i64>,
    pub rows: Vec<TypedRow>,
    pub notes: Vec<String>,
}

pub struct TypedRow {
    /// Where its cells are in [`Scan::cells`].
    pub cells: std::ops::Range<usize>,
    pub first: Position,
    pub last: Position,
    pub before: Gap,
    pub kind: RowKind,
    /// A spreadsheet's empty columns to its left.
    pub indent: usize,
}

impl TypedRow {
    /// The size that it states, if it could be a size line.
    pub fn stated_size(&self, values: &[i64]) -> Option<(usize, usize)> {
        match values[self.cells.clone()] {
            [rows, cols] if rows > 0 && cols > 0 && self.kind != RowKind::Cells => {
                Some((rows as usize, cols as usize))
            }
            _ => None,
        }
    }
}

/// What stands between two rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    Blank,
    /// A title, or the edge of an array literal.
    Break,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    /// Plain numbers, which could be a size line.
    Numbers,
    /// Numbers that can only be a size line: `3x4`, or any among symbols.
    Size,
    Cells,
}

/// The numbered lines, with typeset characters made plain one for one, so that columns hold.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, Vec<char>)> {
    let plain = |character: char| match character {
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' => '-',
        '\u{2018}' | '\u{2019}' | '\u{201c}' | '\u{201d}' | '\'' => '"',
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(character as u32 - 0xfee0).unwrap_or(character),
        '\u{d7}' => 'x',
        '\t' => '\t',
        '\u{200b}' | '\u{feff}' | '\u{1a}' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => character,
    };
    (1..).zip(
        text.lines()
            .flat_map(|line| line.split('\r'))
            .map(move |line| line.chars().map(plain).collect()),
    )
}

/// Whether a line is mostly words. A row with one slip in it is not.
pub fn is_title(line: &[char], is_cell_part: impl Fn(char) -> bool) -> bool {
    let letters = line.iter().filter(|character| character.is_alphabetic()).count();
    if letters == 0 || line.contains(&'{') {
        return false;
    }
    let fields = || {
        line.split(|&character| " \t,;|\"()[]".contains(character))
            .filter(|field| !field.is_empty())
    };
    let worded =
        fields().filter(|field| field.iter().any(|character| character.is_alphabetic())).count();
    let has_word = line.windows(3).any(|run| run.iter().all(|character| character.is_alphabetic()));
    let cell_parts = line.iter().filter(|&&character| is_cell_part(character)).count();
    letters >= cell_parts && worded == fields().count()
        || has_word && worded * 2 >= fields().count()
}

pub fn scan(text: &str, cells: Cells) -> Result<Scan, InputError> {
    if text.len() > MAX_VALUES {
        refuse_too_many(text, cells)?;
    }
    let mut scanner = Scanner {
        cells,
        found: Scan::default(),
        row: None,
        gap: Gap::Break,
        depth: 0,
        is_literal: false,
        spacing: Spacing::default(),
    };
    for (number, line) in lines(text) {
        scanner.line(number, &line)?;
    }
    scanner.end_row()?;
    match scanner.found.rows.last() {
        Some(row) if scanner.depth > 0 => {
            Err(row.last.error("a bracket is never closed; is the end of the file missing?"))
        }
        _ => Ok(scanner.found),
    }
}

/// Counts the cells on the plain lines, which is many times quicker than reading them.
fn refuse_too_many(text: &str, cells: Cells) -> Result<(), InputError> {
    let mut is_symbol = [false; 256];
    if let Cells::Symbols(symbols) = cells {
        for byte in symbols.iter().filter_map(|&symbol| u8::try_from(symbol).ok()) {
            is_symbol[usize::from(byte)] = true;
        }
    }
    let mut total = 0;
    for (line, characters) in (1..).zip(text.lines()) {
        let (mut count, mut previous) = (0, b' ');
        for &byte in characters.as_bytes() {
            match byte {
                _ if is_symbol[usize::from(byte)] => count += 1,
                b'0'..=b'9' => count += usize::from(!previous.is_ascii_digit()),
                b' ' | b'\t' | b',' | b';' | b'"' | b'-' | b'[' | b']' | b'{' | b'}' => {}
                _ => break, // What follows may be a comment.
            }
            previous = byte;
        }
        total += count;
        if total > MAX_VALUES {
            return Err(past_the_limit(Position { line, column: 1 }));
        }
    }
    Ok(())
}

fn past_the_limit(place: Position) -> InputError {
    let most = text::number(MAX_CELLS as u64);
    place
        .error(format!("this is over the limit of {most} cells in one file, such as 5,000 x 5,000"))
}

struct Scanner {
    cells: Cells,
    found: Scan,
    /// The row being read.
    row: Option<TypedRow>,
    gap: Gap,
    /// Open brackets.
    depth: usize,
    /// Whether the open brackets hold rows, rather than the cells of one row.
    is_literal: bool,
    spacing: Spacing,
}

/// The delimiters met in the row being read.
#[derive(Default)]
struct Spacing {
    /// Since the last cell.
    delimiters: usize,
    after_comma: bool,
    /// A comma between two digits, which is a decimal or thousands mark if other cells lack one.
    tight_comma: Option<Position>,
    has_gap_without_comma: bool,
}

impl Scanner {
    fn line(&mut self, number: usize, line: &[char]) -> Result<(), InputError> {
        let line =
            &line[..line.windows(2).position(|pair| pair == ['/', '/']).unwrap_or(line.len())];
        let is_cell_part = |character: char| match self.cells {
            Cells::Numbers { .. } => character.is_ascii_digit(),
            Cells::Symbols(symbols) => symbols.contains(&character),
        };
        if self.depth == 0 && line.iter().all(|&character| " \t,;\"`".contains(character)) {
            self.gap = self.gap.max(Gap::Blank);
            return Ok(());
        }
        if line.contains(&'|') && line.iter().all(|&character| " |:-".contains(character)) {
            return Ok(()); // The rule under a Markdown table's header.
        }

        let literal = if self.depth == 0 { literal_start(line) } else { None };
        let is_size = is_size_product(line);
        if literal.is_some() {
            self.gap = Gap::Break;
        } else if self.depth == 0 && is_title(line, is_cell_part) && !is_size {
            self.found.notes.push(title_note(number, line));
            // Among rows, words could be a spoilt row, so a title needs a blank line before it.
            let is_numbered = line.iter().any(char::is_ascii_digit)
                && line.first().is_some_and(|first| first.is_alphabetic());
            if self.gap != Gap::None || is_numbered && self.found.notes.len() > 1 {
                self.gap = Gap::Break;
                return Ok(());
            }
        }

        let tabs_delimit =
            self.depth == 0 && !line.iter().any(|character| ",;[{".contains(*character));
        let mut at = literal.unwrap_or(0);
        while let Some(&character) = line.get(at) {
            let place = Position { line: number, column: at + 1 };
            let rest = &line[at..];
            at += match character {
                '\t' if tabs_delimit => self.delimiter(character),
                ';' if self.depth > 0 => self.end_row().map(|()| 1)?,
                ',' | ';' | '|' => self.delimiter(character),
                '/' if self.row.is_some() && is_row_slash(line, at, self.cells) => {
                    self.end_row().map(|()| 1)?
                }
                '[' | '{' | '(' => self.open()?,
                ']' | '}' | ')' => self.close(place)?,
                'x' | 'X' if is_size => self.mark_size(),
                '"' => self.quoted(rest, place)?,
                ' ' | '\t' | '&' => 1,
                '0'..='9' | '-' | '+' => self.number(line, place)?,
                _ => self.symbol_or_code(rest, place)?,
            };
        }
        if self.depth < 2 { self.end_row() } else { Ok(()) }
    }

    fn delimiter(&mut self, character: char) -> usize {
        self.spacing.delimiters += 1;
        self.spacing.after_comma = character == ',';
        1
    }

    fn mark_size(&mut self) -> usize {
        if let Some(row) = &mut self.row {
            row.kind = RowKind::Size;
        }
        1
    }

    fn open(&mut self) -> Result<usize, InputError> {
        self.end_row()?;
        self.depth += 1;
        if self.depth > 1 && !self.is_literal {
            (self.is_literal, self.gap) = (true, Gap::Break);
        }
        Ok(1)
    }

    fn close(&mut self, place: Position) -> Result<usize, InputError> {
        self.end_row()?;
        self.depth = self
            .depth
            .checked_sub(1)
            .ok_or_else(|| place.error("this bracket has no opening bracket; remove it"))?;
        if self.depth == 0 && std::mem::take(&mut self.is_literal) {
            self.gap = Gap::Break;
        }
        Ok(1)
    }

    /// In brackets, a string of several symbols is a whole row. Other quotes mean nothing.
    fn quoted(&mut self, rest: &[char], place: Position) -> Result<usize, InputError> {
        let Some(inside) =
            rest[1..].iter().position(|&character| character == '"').map(|end| &rest[1..=end])
        else {
            return Ok(1);
        };
        match self.cells {
            Cells::Symbols(symbols)
                if self.depth > 0
                    && inside.len() > 1
                    && inside.iter().all(|symbol| symbols.contains(symbol)) =>
            {
                self.end_row()?;
                for offset in 1..=inside.len() {
                    self.symbol_or_code(
                        &rest[offset..],
                        Position { column: place.column + offset, ..place },
                    )?;
                }
                self.is_literal = true;
                self.end_row().map(|()| inside.len() + 2)
            }
            // A quoted `1,000` is one field of a spreadsheet, unless it is the whole line.
            Cells::Numbers { .. }
                if inside.len() > 2
                    && inside.contains(&',')
                    && inside.iter().all(|&part| part.is_ascii_digit() || "-,".contains(part))
                    && (self.row.is_some()
                        || rest[inside.len() + 2..].iter().any(|&after| after != ' ')) =>
            {
                Err(comma_in_number(place))
            }
            _ => Ok(1),
        }
    }

    fn number(&mut self, line: &[char], place: Position) -> Result<usize, InputError> {
        let start = place.column - 1;
        let digits_from = start + usize::from(!line[start].is_ascii_digit());
        let is_part =
            |index: usize| line[index].is_ascii_digit() || self.depth > 0 && line[index] == '_';
        let end = (digits_from..line.len()).find(|&index| !is_part(index)).unwrap_or(line.len());
        if end == digits_from || start > 0 && line[start - 1].is_ascii_digit() {
            return Err(self.stray(line[start], place));
        }
        let digits = line[digits_from..end].iter().filter_map(|digit| digit.to_digit(10));
        let size =
            digits.fold(0i64, |value, digit| value.saturating_mul(10).saturating_add(digit.into()));

        // A spreadsheet may write 3 as `3.0` or `3.00`, but `3.000` could be thousands.
        let zeros = line[end..].iter().skip(1).take(3).take_while(|&&digit| digit == '0').count();
        let is_whole = line.get(end) == Some(&'.')
            && matches!(zeros, 1 | 2)
            && !line.get(end + 1 + zeros).is_some_and(char::is_ascii_digit);
        let end = if is_whole { end + 1 + zeros } else { end };

        let kind = match self.cells {
            Cells::Symbols(_)
                if self.depth > 0
                    || self.row.as_ref().is_some_and(|row| row.kind == RowKind::Cells) =>
            {
                return Err(self.stray(line[start], place));
            }
            Cells::Symbols(_) => RowKind::Size,
            Cells::Numbers { .. } if line.get(end) == Some(&'.') => {
                return Err(place.error("this is a decimal; weights are whole numbers"));
            }
            Cells::Numbers { most } if size > most => {
                return Err(place.error(format!("this number is out of range: a weight is from -{0} to {0}, and a grid has at most {1} cells", text::number(most as u64), text::number(MAX_CELLS as u64))));
            }
            Cells::Numbers { .. } if self.depth > 0 => RowKind::Cells,
            Cells::Numbers { .. } => RowKind::Numbers,
        };
        if kind == RowKind::Numbers && matches!(line[end..], [',', '0'..='9', ..]) {
            self.spacing.tight_comma.get_or_insert(Position { column: end + 1, ..place });
        }
        self.push(if line[start] == '-' { -size } else { size }, kind, place)?;
        Ok(end - start)
    }

    fn symbol_or_code(&mut self, rest: &[char], place: Position) -> Result<usize, InputError> {
        // The code around a literal: `vec!`, `np.array`, `.to_vec()`.
        let is_named =
            rest[usize::from(rest[0] == '.')..].first().is_some_and(|first| first.is_alphabetic());
        if is_named && (self.depth > 0 || self.row.is_none()) {
            let name = rest
                .iter()
                .position(|&part| !part.is_alphanumeric() && !"_.:".contains(part))
                .unwrap_or(rest.len());
            match rest[name..] {
                ['(', ')', ..] => return Ok(name + 2),
                ['!', '[', ..] => return Ok(name + 1),
                ['(', '[' | '"', ..] => return Ok(name),
                _ => {}
            }
        }
        match self.cells {
            Cells::Symbols(symbols)
                if self.row.as_ref().is_none_or(|row| row.kind == RowKind::Cells) =>
            {
                let index = symbols
                    .iter()
                    .position(|&symbol| symbol == rest[0])
                    .ok_or_else(|| self.stray(rest[0], place))?;
                self.push(index as i64, RowKind::Cells, place).map(|()| 1)
            }
            Cells::Symbols(_) => Err(self
                .row
                .as_ref()
                .map_or(place, |row| row.first)
                .error("there is a number among the cells; put the size on its own line")),
            Cells::Numbers { .. } if rest[0] == '#' && self.depth > 0 => Ok(rest.len()), // Python's comment.
            Cells::Numbers { .. } => Err(self.stray(rest[0], place)),
        }
    }

    fn push(&mut self, value: i64, kind: RowKind, place: Position) -> Result<(), InputError> {
        let count = self.found.cells.len();
        if count >= MAX_VALUES {
            return Err(past_the_limit(place));
        }
        let delimiters = std::mem::take(&mut self.spacing.delimiters);
        if let Some(row) = &mut self.row {
            if delimiters > 1 {
                return Err(place.error("the cell before this one is empty; fill it in"));
            }
            self.spacing.has_gap_without_comma |= delimiters == 0 || !self.spacing.after_comma;
            (row.cells.end, row.last) = (count + 1, place);
        } else {
            let before = std::mem::replace(&mut self.gap, Gap::None);
            let indent = if self.depth == 0 { delimiters } else { 0 };
            self.row = Some(TypedRow {
                cells: count..count + 1,
                first: place,
                last: place,
                before,
                kind,
                indent,
            });
        }
        self.found.cells.push(value);
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), InputError> {
        let spacing = std::mem::take(&mut self.spacing);
        self.found.rows.extend(self.row.take());
        match spacing.tight_comma {
            Some(place) if spacing.has_gap_without_comma => Err(comma_in_number(place)),
            _ => Ok(()),
        }
    }

    fn stray(&self, character: char, place: Position) -> InputError {
        let cell = match self.cells {
            Cells::Numbers { .. } => "a whole number".to_owned(),
            Cells::Symbols(symbols) => {
                symbols.iter().map(|symbol| format!("`{symbol}`")).collect::<Vec<_>>().join(" or ")
            }
        };
        place
            .error(format!("unexpected character `{}`; a cell is {cell}", character.escape_debug()))
    }
}

fn comma_in_number(place: Position) -> InputError {
    place.error(
        "this comma seems to be inside a number; write whole numbers with digits only, such as 1000",
    )
}

/// Where the value begins in a declaration such as `int grid[2][3] = {`.
fn literal_start(line: &[char]) -> Option<usize> {
    let after = line.iter().rposition(|&character| character == '=').map(|equals| equals + 1);
    let value =
        after.filter(|&start| line[start..].iter().any(|character| "[{".contains(*character)));
    let braced = line
        .iter()
        .position(|&character| character == '{')
        .filter(|&brace| line[..brace].iter().any(|character| character.is_alphabetic()));
    value.or(braced)
}

/// Whether the line is like `3 x 4`.
fn is_size_product(line: &[char]) -> bool {
    line.len() < 40 && {
        let line = line.iter().collect::<String>().to_lowercase();
        line.split_once('x').is_some_and(|sides| {
            [sides.0, sides.1].iter().all(|side| side.trim().parse::<u64>().is_ok())
        })
    }
}

/// A slash ends a row, but `1/2` could be a fraction or a date.
fn is_row_slash(line: &[char], at: usize, cells: Cells) -> bool {
    matches!(cells, Cells::Symbols(_)) || line.get(at + 1) == Some(&' ')
}
