//! Where Rust's tokens are in a text.

use std::ops::Range;

use proc_macro2::{TokenStream, TokenTree};

/// The bytes of each token, in order, or nothing if the text is not made of Rust's tokens.
pub fn spans(text: &str) -> Option<Vec<Range<usize>>> {
    let mut spans = Vec::new();
    let mut pending = vec![text.parse::<TokenStream>().ok()?];
    while let Some(stream) = pending.pop() {
        for tree in stream {
            let span = tree.span().byte_range();
            // A doc comment comes as an attribute, each part of which spans the comment.
            if text[span.clone()].starts_with("//") || text[span.clone()].starts_with("/*") {
                continue;
            }
            match tree {
                TokenTree::Group(group) => {
                    spans.extend([group.span_open().byte_range(), group.span_close().byte_range()]);
                    pending.push(group.stream());
                }
                _ => spans.push(span),
            }
        }
    }
    // The library would keep a copy of every text that this thread has read.
    proc_macro2::extra::invalidate_current_thread_spans();
    spans.sort_by_key(|span| span.start);
    Some(spans)
}

/// The index of the bracket that closes the one at `open`, or else the last index.
pub fn closing_bracket(words: &[&str], open: usize) -> usize {
    let mut depth = 0;
    for (at, &word) in words.iter().enumerate().skip(open) {
        match word {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" if depth == 1 => return at,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
    }
    words.len() - 1
}

/// Counts from 1.
pub fn line_at(text: &str, byte: usize) -> usize {
    text[..byte].matches('\n').count() + 1
}
