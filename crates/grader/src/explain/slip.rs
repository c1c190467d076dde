//! What a student is told of a slip that a mended copy proves: its line, and never the change.

use runner::Source;

use crate::Clue;
use crate::slip::Slip;

const QUOTED_CHARS: usize = 120;
const MOST_QUOTED_LINES: usize = 4;

pub fn clue(source: &Source, slip: &Slip) -> Clue {
    let lines = &slip.mended.lines;
    let mut quotes = Vec::new();
    for &line in lines.iter().take(MOST_QUOTED_LINES) {
        let code = source.text.lines().nth(line as usize - 1).unwrap_or_default();
        quotes.push(format!("`{}`", text::one_line(code.trim(), QUOTED_CHARS)));
    }
    quotes.dedup();
    let verb =
        if lines.len() == 1 { "needs one small change" } else { "need the same small change" };
    let message = format!("{} {verb}. The code is now {}", slip.line_names(), quotes.join(" and "));
    Clue { line: Some(lines[0]), message }
}
