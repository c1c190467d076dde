//! Lays out pictures as text.

/// Lays out a table of texts under a title, right-aligned, as lines of equal width.
pub fn panel(
    title: &str,
    rows: usize,
    cols: usize,
    cell: impl Fn(usize, usize) -> String,
) -> Vec<String> {
    let widths: Vec<usize> =
        (0..cols).map(|col| (0..rows).map(|row| cell(row, col).len()).max().unwrap_or(0)).collect();
    let line = |row| {
        (0..cols)
            .map(|col| format!("{:>1$}", cell(row, col), widths[col]))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let lines: Vec<String> = std::iter::once(title.to_owned()).chain((0..rows).map(line)).collect();
    let width = lines.iter().map(String::len).max().unwrap_or(0);
    lines.iter().map(|line| format!("{line:width$}")).collect()
}

/// Puts panels of one height side by side, or one under another where a terminal is too narrow.
pub fn side_by_side(panels: &[Vec<String>]) -> String {
    let join = |line: usize| {
        panels.iter().map(|panel| panel[line].as_str()).collect::<Vec<_>>().join("    ")
    };
    let lines: Vec<String> = if join(0).len() <= 74 {
        (0..panels[0].len()).map(join).collect()
    } else {
        panels.join(&String::new())
    };
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}
