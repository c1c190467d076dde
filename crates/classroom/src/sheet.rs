//! Delimited text, as spreadsheets read and write it.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use csv::{QuoteStyle, ReaderBuilder, StringRecord, Terminator, WriterBuilder};
use text::Encoding;

const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

/// How a file is written, apart from its cells.
#[derive(Clone, Copy)]
pub struct Dialect {
    pub delimiter: u8,
    encoding: Encoding,
    quotes: QuoteStyle,
    terminator: Terminator,
}

pub struct Sheet {
    pub dialect: Dialect,
    pub header: Vec<String>,
    /// Each has its line number, and at least as many cells as the header.
    pub rows: Vec<(u64, Vec<String>)>,
}

impl Sheet {
    pub fn read(path: &Path) -> Result<Sheet> {
        Sheet::parse(&Sheet::read_bytes(path)?)
    }

    pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
        let bytes = std::fs::read(path).context("cannot read it; check the path")?;
        ensure!(
            !bytes.starts_with(b"PK\x03\x04") && !bytes.starts_with(b"\xd0\xcf\x11\xe0"),
            "it is a workbook, not text; download or save it as CSV"
        );
        Ok(bytes)
    }

    pub fn parse(bytes: &[u8]) -> Result<Sheet> {
        let (whole, encoding) = Encoding::decode(bytes);
        let (stated, text) = stated_delimiter(&whole);
        let records = |delimiter| {
            let mut builder = ReaderBuilder::new();
            builder.delimiter(delimiter).has_headers(false).flexible(true);
            builder.from_reader(text.as_bytes()).into_records()
        };
        let width = |delimiter: &u8| {
            let is_filled = |row: &StringRecord| !row.as_slice().trim().is_empty();
            records(*delimiter).flatten().find(is_filled).map(|header| header.len())
        };
        let widest = || DELIMITERS.into_iter().max_by_key(width).expect("there are delimiters");
        let dialect = Dialect {
            delimiter: stated.unwrap_or_else(widest),
            encoding,
            quotes: if text.trim_start().starts_with('"') {
                QuoteStyle::Always
            } else {
                QuoteStyle::Necessary
            },
            terminator: if text.contains("\r\n") {
                Terminator::CRLF
            } else {
                Terminator::Any(b'\n')
            },
        };

        let (mut header, mut rows): (Vec<String>, _) = (Vec::new(), Vec::new());
        let (mut line, mut counted) = (1, 0);
        let line_end = if text.contains('\n') { '\n' } else { '\r' };
        for record in records(dialect.delimiter) {
            let record = record?;
            // The reader's position is before any line ends that it skipped.
            let before = record.position().expect("it was read from a file").byte() as usize;
            let start = text.len() - text[before..].trim_start_matches(['\r', '\n']).len();
            line += text[counted..start].matches(line_end).count() as u64;
            counted = start;
            // The reader forgives an open quote, and takes the next rows for part of its cell.
            for cell in record.iter().filter(|cell| cell.contains(line_end)) {
                ensure!(
                    text[start..].contains(&format!("\"{}\"", cell.replace('"', "\"\""))),
                    "line {line}: a quote is opened and never closed; close it, or remove it"
                );
            }

            let mut cells: Vec<String> = record.iter().map(String::from).collect();
            cells.resize(cells.len().max(header.len()), String::new());
            if cells.iter().all(|cell| cell.trim().is_empty()) {
                continue;
            }
            if header.is_empty() { header = cells } else { rows.push((line, cells)) }
        }
        Ok(Sheet { dialect, header, rows })
    }

    /// A row's cell under a heading, which is empty if there is no such heading.
    pub fn cell<'a>(&self, row: &'a [String], heading: &str) -> &'a str {
        self.column(heading).map_or("", |column| row[column].trim())
    }

    pub fn column(&self, heading: &str) -> Option<usize> {
        self.header.iter().position(|cell| cell.trim().eq_ignore_ascii_case(heading))
    }

    pub fn required(&self, heading: &str) -> Result<usize> {
        self.column(heading)
            .with_context(|| format!("its first line has no `{heading}` column; put it back, or remove any lines above the headings"))
    }
}

/// The delimiter in Excel's `sep=;` line, and the text from that line's end.
fn stated_delimiter(text: &str) -> (Option<u8>, &str) {
    let (first, rest) = text.split_at(text.find(['\r', '\n']).unwrap_or(text.len()));
    match first.trim_start_matches('"').strip_prefix("sep=").and_then(|rest| rest.bytes().next()) {
        Some(delimiter) if delimiter.is_ascii() => (Some(delimiter), rest),
        _ => (None, text),
    }
}

impl Dialect {
    pub const PLAIN: Dialect = Dialect {
        delimiter: b',',
        encoding: Encoding::UTF_8,
        quotes: QuoteStyle::Necessary,
        terminator: Terminator::Any(b'\n'),
    };

    /// Writes the cells as they are.
    pub fn write(self, rows: impl IntoIterator<Item = Vec<String>>) -> Result<Vec<u8>> {
        let mut writer = WriterBuilder::new()
            .delimiter(self.delimiter)
            .quote_style(self.quotes)
            .terminator(self.terminator)
            .from_writer(Vec::new());
        for row in rows {
            writer.write_record(row)?;
        }
        Ok(self.encoding.encode(str::from_utf8(&writer.into_inner()?)?))
    }
}

/// UTF-8 CSV in which no cell is a formula.
pub fn plain_csv<const N: usize>(header: [&str; N], rows: &[[String; N]]) -> Result<Vec<u8>> {
    let rows = rows.iter().map(|row| row.iter().map(|cell| as_text(cell)).collect());
    Dialect::PLAIN.write([header.map(String::from).to_vec()].into_iter().chain(rows))
}

/// Puts a `'` before whatever a spreadsheet would take for a formula.
pub fn as_text(cell: &str) -> String {
    let cell = text::one_line(cell, 2_000);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

/// A number that is not negative, with a decimal point or comma and perhaps thousands marks.
pub fn decimal(cell: &str) -> Option<f64> {
    let cell = cell.trim();
    let (whole, fraction) = match cell.rsplit_once(['.', ',']) {
        Some((whole, digits)) if digits.len() != 3 || !cell.contains(',') => (whole, digits),
        _ => (cell, ""),
    };
    // Thousands come in threes, so `1.5.26` is a date.
    if whole.split([',', '.']).skip(1).any(|group| group.len() != 3) {
        return None;
    }
    let number = format!("{}.{fraction}", whole.replace([',', '.'], ""));
    let is_plain = number.bytes().all(|digit| digit == b'.' || digit.is_ascii_digit());
    if is_plain { number.parse().ok() } else { None }
}

/// To two places, without trailing zeros.
pub fn figure(value: f64) -> String {
    ((value * 100.0).round() / 100.0).to_string()
}

#[cfg(test)]
mod tests {
    #[rstest::rstest]
    #[case("100", Some(100.0))]
    #[case(" 12,50", Some(12.5))]
    #[case("1,000", Some(1000.0))]
    #[case("1.000,5", Some(1000.5))]
    #[case("87.125", Some(87.125))]
    #[case("", None)]
    #[case("-1", None)]
    #[case("NaN", None)]
    #[case("1.5.26", None)]
    fn decimals_are_read(#[case] cell: &str, #[case] value: Option<f64>) {
        assert_eq!(super::decimal(cell), value);
    }
}
