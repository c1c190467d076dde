//! What a student is told of a slip that a mended copy proves: its line, and never the change.

use runner::Source;

use crate::slip::Slip;
use crate::{Clue, Mend, Rubric, score};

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
    let message = format!(
        "{} {verb}. Your code there is {}",
        slip.line_names().replacen('l', "L", 1),
        quotes.join(" and ")
    );
    Clue { line: Some(lines[0]), message }
}

pub fn mend(slip: &Slip, rubric: Rubric) -> Mend {
    let score = score::score(&slip.measures.counts, rubric);
    let failed = score.checks.iter().filter(|check| !check.passed);
    Mend {
        change: slip.mended.description.clone(),
        lines: slip.mended.lines.clone(),
        score: score.total,
        remaining: failed
            .map(|check| format!("{} ({})", check.name, check.message.replace('\n', ", ")))
            .collect(),
    }
}
