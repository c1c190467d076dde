//! Joins a solution to the harness, without moving any of its lines.

use crate::tokens;

/// The harness has a quiet stand-in for each of these macros.
const PRINTS: [&str; 5] = ["print", "println", "eprint", "eprintln", "dbg"];

/// What joins a solution to the harness.
#[derive(Clone, Debug)]
pub struct Glue {
    /// The function that the student must write.
    pub signature: &'static str,
    /// The body of a `fn(cols: usize, cells: Vec<i64>) -> Vec<i64>` that calls it.
    pub adapter: String,
}

impl Glue {
    /// The whole program.
    pub(crate) fn around(&self, solution: &str) -> String {
        format!(
            "#![no_main] {}\nextern crate harness as __harness;\n\
             mod __glue {{ fn adapter(cols: usize, cells: Vec<i64>) -> Vec<i64> {{ {} }} \
             ::__harness::gridwise_entry!(adapter); }}\n",
            with_quiet_prints(solution),
            self.adapter
        )
    }
}

/// Each use is renamed. Importing the stand-ins instead would clash with a `use std::*`.
fn with_quiet_prints(text: &str) -> String {
    // The search for a slip builds very long programs, and reading their tokens is slow.
    if !PRINTS.iter().any(|name| text.contains(name)) {
        return text.to_owned();
    }
    let Some(spans) = tokens::spans(text) else { return text.to_owned() };
    let words: Vec<&str> = spans.iter().map(|span| &text[span.clone()]).collect();
    let is_defined_here = |name| words.windows(3).any(|run| run == ["macro_rules", "!", name]);
    let prints: Vec<&str> = PRINTS.into_iter().filter(|&name| !is_defined_here(name)).collect();

    let (mut quiet, mut copied) = (String::new(), 0);
    for (at, word) in words.iter().enumerate() {
        if !prints.contains(word) || !matches!(words[at + 1..], ["!", "(" | "[" | "{", ..]) {
            continue;
        }
        let path_length = match words[..at] {
            [.., ":", ":", "std", ":", ":"] => 5,
            [.., "std", ":", ":"] => 3,
            [.., ":", ":"] | [.., "$"] => continue,
            _ => 0,
        };
        quiet.extend([&text[copied..spans[at - path_length].start], " ::__harness::"]);
        copied = spans[at].start;
    }
    quiet + &text[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_uses_of_the_standard_prints_are_renamed() {
        assert_eq!(
            with_quiet_prints(r#"print!("dbg!()"); std::dbg![print != 1];"#),
            r#" ::__harness::print!("dbg!()");  ::__harness::dbg![print != 1];"#
        );
        let own = "macro_rules! dbg { () => {} } fn f() { dbg!() }";
        assert_eq!(with_quiet_prints(own), own);
    }
}
