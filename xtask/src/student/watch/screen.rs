//! Fits what `watch` shows to the size of the terminal.

use std::env;
use std::io::{self, IsTerminal};

use anstream::adapter::strip_str;
use grader::render::{Block, Need};
use terminal::Term;

#[derive(Clone, Copy, PartialEq)]
pub struct ScreenSize {
    rows: usize,
    cols: usize,
}

impl ScreenSize {
    /// A pipe, a log or a "dumb" terminal has none, and gets each screen whole, below the last one.
    pub fn now() -> Option<ScreenSize> {
        if !io::stdout().is_terminal() || env::var_os("TERM").is_some_and(|term| term == "dumb") {
            return None;
        }
        let (rows, cols) = Term::stdout().size();
        Some(ScreenSize { rows: rows.into(), cols: cols.max(1).into() })
    }

    /// Keeps the blocks that are needed most.
    pub fn fit(self, blocks: &[Block]) -> String {
        let mut shown = vec![String::new(); blocks.len()];
        for need in [Need::Vital, Need::High, Need::Middle, Need::Low, Need::Least] {
            for (at, block) in blocks.iter().enumerate().filter(|(_, it)| it.need == need) {
                shown[at].clone_from(&block.text);
                if need != Need::Vital && !self.holds(&joined(&shown)) {
                    shown[at].clear();
                }
            }
            while !self.holds(&joined(&shown)) && shorten_longest(&mut shown) {}
        }
        joined(&shown)
    }

    /// Splits a long text into screens, each between the same `top` and `bottom`.
    pub fn pages(self, top: &str, text: &str, bottom: &str) -> Vec<String> {
        const MORE: &str = "... press m for more\n";
        let (mut pages, mut page) = (Vec::new(), String::new());
        for line in text.split_inclusive('\n') {
            if !page.is_empty() && !self.holds(&format!("{top}{page}{line}{MORE}{bottom}")) {
                pages.push(format!("{top}{page}{MORE}{bottom}"));
                page.clear();
            }
            page += line;
        }
        pages.push(format!("{top}{page}{bottom}"));
        pages
    }

    /// A long line takes several rows, and the cursor needs one.
    fn holds(self, screen: &str) -> bool {
        let height = |line: &str| line.chars().count().div_ceil(self.cols).max(1);
        strip_str(screen).to_string().lines().map(height).sum::<usize>() < self.rows
    }
}

/// With no two blank lines in a row.
pub fn joined(texts: &[String]) -> String {
    let mut screen = String::new();
    for text in texts {
        if text != "\n" || !(screen.is_empty() || screen.ends_with("\n\n")) {
            screen += text;
        }
    }
    screen
}

/// Takes the last line off the text that has the most. Says whether any had one to spare.
fn shorten_longest(texts: &mut [String]) -> bool {
    let Some(longest) = texts.iter_mut().max_by_key(|text| text.lines().count()) else {
        return false;
    };
    let Some((start, _)) = longest.trim_end().rsplit_once('\n') else { return false };
    *longest = format!("{start}\n");
    true
}

#[cfg(test)]
mod tests {
    use grader::{Report, render};
    use serde_json::json;

    use super::*;

    #[rstest::rstest]
    #[case::an_editors_panel(12, 80)]
    #[case::a_narrow_panel(12, 60)]
    #[case::a_terminal(24, 80)]
    fn the_piece_its_place_and_the_input_stay(#[case] rows: usize, #[case] cols: usize) {
        let piece = json!({"name": "a", "title": "the piece", "state": "wrong", "line": 7, "message": "word ".repeat(200)});
        let report: Report = serde_json::from_value(json!({
            "name": "lab", "file": "src/lib.rs", "status": "failed", "verdict": "wrong-answer",
            "score": 0, "max": 100, "checks": [], "steps": 0, "budget_percent": 0,
            "pieces": [piece], "to_fix": ["a"], "clue": {"line": 7, "message": ""},
            "counterexample": {
                "input": "1 2\n3 4\n", "expected": "", "actual": "", "reason": "Wrong.", "printed": "",
                "reproduce": "", "drawing": "########\n".repeat(40),
            },
        }))
        .unwrap();
        let size = ScreenSize { rows, cols };
        let screen = size.fit(&render::brief(&[], &report));
        let stays = ["the piece. word", "src/lib.rs:7", "1 2 / 3 4"];
        assert!(stays.iter().all(|part| screen.contains(part)), "{screen}");
        assert!(size.holds(&screen) && !screen.contains('#'), "{screen}");
    }

    #[test]
    fn pages_hold_every_line_once() {
        let size = ScreenSize { rows: 6, cols: 80 };
        let pages = size.pages("top\n", "1\n2\n3\n", "keys\n");
        assert_eq!(pages, ["top\n1\n2\n... press m for more\nkeys\n", "top\n3\nkeys\n"]);
    }
}
