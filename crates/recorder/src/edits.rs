//! Text to insert around parts of a source.

use std::cmp::Reverse;
use std::ops::Range;

#[derive(Default)]
pub struct Edits(Vec<Wrapping>);

struct Wrapping {
    bytes: Range<usize>,
    before: String,
    after: String,
}

impl Edits {
    /// Of two wrappings of the same bytes, the first is the outer.
    pub fn wrap(&mut self, bytes: Range<usize>, before: String, after: String) {
        self.0.push(Wrapping { bytes, before, after });
    }

    /// Inserts between two statements or items, so outside whatever wraps either.
    pub fn insert(&mut self, at: usize, text: String) {
        self.wrap(at..at, text, String::new());
    }

    pub fn apply(mut self, source: &str) -> String {
        self.0.sort_by_key(|Wrapping { bytes, .. }| {
            (bytes.start, !bytes.is_empty(), Reverse(bytes.end))
        });
        let (mut text, mut copied) = (String::new(), 0);
        let mut write = |at: usize, insertion: &str| {
            text.push_str(&source[copied..at]);
            text.push_str(insertion);
            copied = at;
        };
        let mut open: Vec<&Wrapping> = Vec::new();
        for next in &self.0 {
            while let Some(done) = open.pop_if(|last| last.bytes.end <= next.bytes.start) {
                write(done.bytes.end, &done.after);
            }
            write(next.bytes.start, &next.before);
            open.push(next);
        }
        for done in open.iter().rev() {
            write(done.bytes.end, &done.after);
        }
        write(source.len(), "");
        text
    }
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
