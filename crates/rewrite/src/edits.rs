//! Text to insert around parts of a source.

use std::cmp::Reverse;
use std::ops::Range;

#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, String, String)>);

impl Edits {
    /// Of two wrappings of the same bytes, the first is the outer.
    pub fn wrap(&mut self, bytes: Range<usize>, before: String, after: String) {
        self.0.push((bytes, before, after));
    }

    /// Inserts between two statements or items, so outside whatever wraps either.
    pub fn insert(&mut self, at: usize, text: String) {
        self.wrap(at..at, text, String::new());
    }

    pub fn apply(self, source: &str) -> String {
        let (mut text, mut copied) = (String::new(), 0);
        for (at, insertion) in nested(self.0) {
            text.push_str(&source[copied..at]);
            text.push_str(&insertion);
            copied = at;
        }
        text + &source[copied..]
    }
}

/// Each wrapping is some bytes of a source, what goes before them and what goes after them. This
/// gives each of those with its byte, in the order that makes them nest like brackets.
pub fn nested<T>(mut wrappings: Vec<(Range<usize>, T, T)>) -> Vec<(usize, T)> {
    wrappings.sort_by_key(|(bytes, ..)| (bytes.start, !bytes.is_empty(), Reverse(bytes.end)));
    let mut insertions = Vec::new();
    let mut open: Vec<(usize, T)> = Vec::new();
    for (bytes, before, after) in wrappings {
        while let Some(closing) = open.pop_if(|(end, _)| *end <= bytes.start) {
            insertions.push(closing);
        }
        insertions.push((bytes.start, before));
        open.push((bytes.end, after));
    }
    insertions.extend(open.into_iter().rev());
    insertions
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrappings_nest_whatever_their_order() {
        let mut edits = Edits::default();
        for (bytes, before, after) in [(0..1, "<", ">"), (0..2, "(", ")"), (0..2, "[", "]")] {
            edits.wrap(bytes, before.to_owned(), after.to_owned());
        }
        edits.insert(0, "^".to_owned());
        edits.insert(2, ";".to_owned());
        assert_eq!(edits.apply("abc"), "^([<a>b]);c");
    }
}
