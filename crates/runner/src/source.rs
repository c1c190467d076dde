//! A solution's one file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use text::Encoding;

use crate::tokens;

/// Rust source, and the name that messages call it by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub label: String,
    pub text: String,
}

impl Source {
    /// Far above any real solution.
    pub const MAX_BYTES: u64 = 1 << 20;

    pub fn decode(label: &str, bytes: &[u8]) -> Source {
        Source { label: text::one_line(label, 300), text: Encoding::decode(bytes).0 }
    }

    pub fn read(path: &Path, label: &str) -> Result<Source> {
        Ok(Source::decode(label, &Source::read_bytes(path, label)?))
    }

    /// The file as it was saved.
    pub fn read_bytes(path: &Path, label: &str) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(Source::MAX_BYTES + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {label}; check the path"))?;
        ensure!(
            bytes.len() as u64 <= Source::MAX_BYTES,
            "{label} is over 1 MiB, too large for a solution; check the path"
        );
        Ok(bytes)
    }

    /// The words, literals and punctuation marks, without comments or spacing.
    pub fn tokens(&self) -> Vec<&str> {
        match tokens::spans(&self.text) {
            Some(spans) => spans.into_iter().map(|span| &self.text[span]).collect(),
            // A file with a bracket or a quote left open is still somebody's work.
            None => words(&self.text).collect(),
        }
    }

    /// For a build with no call graph. Comments count too, to be safe.
    pub(crate) fn may_use_a_stream(&self) -> bool {
        words(&self.text).any(|word| ["stdin", "stdout", "stderr"].contains(&word))
    }

    /// Whether a value could outlive a call. Safe Rust needs a `static` for that: a thread-local,
    /// or one with a type from `std::sync`. Comments count too, to be safe.
    pub(crate) fn may_keep_state(&self) -> bool {
        let text = self.text.replace("'static", "");
        let has = |wanted: &str| words(&text).any(|word| word == wanted);
        has("static") && (has("sync") || has("thread_local"))
    }
}

/// The SHA-256, in hex, of some parts with a zero byte between each two.
pub fn digest(parts: &[&[u8]]) -> String {
    hmac_sha256::Hash::hash(&parts.join(&0)).iter().map(|byte| format!("{byte:02x}")).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric() && character != '_')
        .filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(text: &str) -> Source {
        Source::decode("test.rs", text.as_bytes())
    }

    #[test]
    fn tokens_leave_out_comments() {
        assert_eq!(
            source("/// z\na_1 /* b /* c */ */ (\"// c\") // d\n+").tokens(),
            ["a_1", "(", "\"// c\"", ")", "+"]
        );
    }

    #[test]
    fn an_escaped_quote_ends_no_string() {
        assert_eq!(
            source(r##""\"" '\'' r#"""# fn"##).tokens(),
            [r#""\"""#, r"'\''", r##"r#"""#"##, "fn"]
        );
    }

    #[test]
    fn an_unclosed_file_still_has_its_words() {
        assert_eq!(source("fn é(a: u8) {").tokens(), ["fn", "é", "a", "u8"]);
    }

    #[test]
    fn only_a_mutable_static_keeps_state() {
        assert!(
            source("use std::sync::Mutex; static M: Mutex<u8> = Mutex::new(0);").may_keep_state()
        );
        assert!(source("thread_local!(static M: u8 = 0);").may_keep_state());
        assert!(!source("static MOVES: [i8; 2] = [-1, 1]; fn f(cell: u8) {}").may_keep_state());
        assert!(!source("fn name(cell: u8) -> &'static str { \"\" }").may_keep_state());
    }
}
