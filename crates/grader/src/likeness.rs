//! Finds code that was copied, though its names, layout and brackets may have changed since.

use std::collections::HashMap;

/// Honest solutions of the same problem share few runs of this many tokens.
const RUN: usize = 14;
/// These change when `table[row][col]` becomes `table[(row, col)]`, and the like.
const IGNORED: [&str; 11] = ["(", ")", "[", "]", "{", "}", ",", ";", "&", ":", "mut"];
const KEYWORDS: [&str; 17] = [
    "None", "Some", "as", "break", "const", "continue", "else", "fn", "for", "if", "in", "let",
    "loop", "match", "return", "self", "while",
];

/// Some code, with what is easy to change left out.
pub struct Wording {
    length: usize,
    /// A hash of the run that starts at each token.
    runs: Vec<u64>,
    sorted_runs: Vec<u64>,
}

impl Wording {
    pub fn of(tokens: &[&str]) -> Wording {
        // For each token that is kept: its hash, and for a name how far back it last came.
        let mut words: Vec<(u64, Option<usize>)> = Vec::new();
        let mut last_places = HashMap::new();
        for (at, &token) in tokens.iter().enumerate().filter(|(_, token)| !IGNORED.contains(token))
        {
            let is_method = matches!(tokens[..at], [.., before, "."] if before != ".")
                && tokens.get(at + 1) == Some(&"(");
            let is_word = token.starts_with(|first: char| first.is_alphabetic() || first == '_');
            if is_word && !is_method && !KEYWORDS.contains(&token) {
                let last = last_places.insert(token, words.len());
                words.push((0, last.map(|last| words.len() - last)));
            } else {
                words.push((token.bytes().map(u64::from).fold(1, mixed), None));
            }
        }

        let mut runs = Vec::new();
        for run in words.windows(RUN) {
            let mut hash = 0;
            for (at, &(word, back)) in run.iter().enumerate() {
                // Of a name, all that counts is where else it is in the run.
                hash =
                    mixed(hash, back.filter(|&back| back <= at).map_or(word, |back| back as u64));
            }
            runs.push(hash);
        }
        let mut sorted_runs = runs.clone();
        sorted_runs.sort_unstable();
        Wording { length: words.len(), runs, sorted_runs }
    }

    /// In tokens.
    pub fn length(&self) -> usize {
        self.length
    }

    /// How much of this code's length is in the `other` too.
    pub fn length_in(&self, other: &Wording) -> usize {
        let mut is_shared = vec![false; self.length];
        for (start, run) in self.runs.iter().enumerate() {
            if other.sorted_runs.binary_search(run).is_ok() {
                is_shared[start..start + RUN].fill(true);
            }
        }
        is_shared.iter().filter(|&&is_shared| is_shared).count()
    }
}

fn mixed(hash: u64, next: u64) -> u64 {
    (hash.rotate_left(5) ^ next).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
