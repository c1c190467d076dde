//! Takes out the attributes that would change or remove the crate that a solution is built in.

use std::ops::Range;

use crate::tokens;

/// Of the attributes for a whole crate, only these can matter to an honest solution. Those for
/// lints are not among them, as the grader sets the lints.
const KEPT: [&str; 2] = ["recursion_limit", "type_length_limit"];

pub struct PlainSource {
    /// Every line is where it was.
    pub text: String,
    /// The line on which the source asked for an unstable feature, if it did.
    pub feature_line: Option<usize>,
}

pub fn without_crate_attributes(source: &str) -> PlainSource {
    let mut plain = PlainSource { text: without_shebang(source), feature_line: None };
    // The search for a slip builds very long programs, and reading their tokens is slow.
    if !source.contains('#') {
        return plain;
    }
    let spans = tokens::spans(&plain.text).unwrap_or_default();
    let words: Vec<&str> = spans.iter().map(|span| &plain.text[span.clone()]).collect();

    let mut removed: Vec<Range<usize>> = Vec::new();
    let mut at = 0;
    while let ["#", "!", "[", name, ..] = words[at..] {
        let end = tokens::closing_bracket(&words, at + 2);
        if !KEPT.contains(&name) {
            removed.push(spans[at].start..spans[end].end);
        }
        if words[at..end].windows(2).any(|pair| pair == ["feature", "("]) {
            plain.feature_line.get_or_insert(tokens::line_at(&plain.text, spans[at].start));
        }
        at = end + 1;
    }
    // The harness has its own allocator, with which it measures the heap.
    for (at, run) in words.windows(4).enumerate() {
        if run == ["#", "[", "global_allocator", "]"] {
            removed.push(spans[at].start..spans[at + 3].end);
        }
    }

    for bytes in removed {
        let blank = |byte: u8| if byte == b'\n' { '\n' } else { ' ' };
        let blanks: String = plain.text[bytes.clone()].bytes().map(blank).collect();
        plain.text.replace_range(bytes, &blanks);
    }
    plain
}

/// A shebang may stand only at the very start, where the glue goes.
fn without_shebang(text: &str) -> String {
    match text.strip_prefix("#!") {
        Some(rest) if !rest.trim_start().starts_with('[') => format!("// {rest}"),
        _ => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[rstest::rstest]
    #[case("#!/bin/sh\n#![no_std] a", "// /bin/sh\n           a")]
    #[case("//! é\n#![cfg(\ntest)]#![é] a", "//! é\n       \n             a")]
    #[case("#![recursion_limit = \"9\"]", "#![recursion_limit = \"9\"]")]
    #[case("mod m { #![cfg(test)] }", "mod m { #![cfg(test)] }")]
    fn only_the_crates_own_go(#[case] source: &str, #[case] plain: &str) {
        assert_eq!(without_crate_attributes(source).text, plain);
    }
}
