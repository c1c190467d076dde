//! Finds code that was copied, though its names, layout and brackets may have changed since.

use std::collections::HashSet;

/// Honest solutions of the same problem share few runs of this many tokens.
const RUN: usize = 14;
/// These change when `table[row][col]` becomes `table[(row, col)]`, and the like.
const IGNORED: [&str; 11] = ["(", ")", "[", "]", "{", "}", ",", ";", "&", ":", "mut"];
const KEYWORDS: [&str; 17] = [
    "None", "Some", "as", "break", "const", "continue", "else", "fn", "for", "if", "in", "let",
    "loop", "match", "return", "self", "while",
];

/// Some code, with what is easy to change left out.
pub struct Wording<'a> {
    words: Vec<Word<'a>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Word<'a> {
    Fixed(&'a str),
    /// One that the author chose.
    Name(&'a str),
    /// In a run, a name stands as the place where it first comes in that run.
    NameAt(usize),
}

impl<'a> Wording<'a> {
    pub fn of(tokens: &[&'a str]) -> Wording<'a> {
        let mut words = Vec::new();
        for (at, &token) in tokens.iter().enumerate() {
            let is_method = matches!(tokens[..at], [.., before, "."] if before != ".")
                && tokens.get(at + 1) == Some(&"(");
            let is_word = token.starts_with(|first: char| first.is_alphabetic() || first == '_');
            if is_word && !is_method && !KEYWORDS.contains(&token) && !IGNORED.contains(&token) {
                words.push(Word::Name(token));
            } else if !IGNORED.contains(&token) {
                words.push(Word::Fixed(token));
            }
        }
        Wording { words }
    }

    pub fn length(&self) -> usize {
        self.words.len()
    }

    /// How much of this code's length is in the `other` too.
    pub fn length_in(&self, other: &Wording) -> usize {
        let theirs: HashSet<_> = other.words.windows(RUN).map(without_names).collect();
        let mut is_shared = vec![false; self.words.len()];
        for (start, run) in self.words.windows(RUN).enumerate() {
            if theirs.contains(&without_names(run)) {
                is_shared[start..start + RUN].fill(true);
            }
        }
        is_shared.iter().filter(|&&is_shared| is_shared).count()
    }
}

fn without_names<'a>(run: &[Word<'a>]) -> [Word<'a>; RUN] {
    std::array::from_fn(|at| match run[at] {
        Word::Name(_) => Word::NameAt(run.iter().position(|&word| word == run[at]).unwrap_or(at)),
        fixed => fixed,
    })
}
