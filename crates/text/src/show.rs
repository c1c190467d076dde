//! Figures and users' text, made fit to print.

use std::borrow::Borrow;

/// `1234567` as `1,234,567`.
pub fn number(value: u64) -> String {
    let digits = value.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

/// `1 row`, `2 rows`, `2 punches`.
pub fn count(amount: usize, noun: &str) -> String {
    let plural = if noun.ends_with("ch") { "es" } else { "s" };
    format!("{} {noun}{}", number(amount as u64), if amount == 1 { "" } else { plural })
}

/// As "a, b and c".
pub fn list(items: &[impl Borrow<str>]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => {
            format!("{} and {}", others.join(", "), last.borrow())
        }
        _ => items.concat(),
    }
}

/// A size in the unit that suits it.
pub fn bytes(size: u64) -> String {
    match size {
        0..1024 => format!("{size} B"),
        1024..1_048_576 => format!("{:.1} KiB", size as f64 / 1024.0),
        _ => format!("{:.1} MiB", size as f64 / 1_048_576.0),
    }
}

/// Escapes whatever could drive a terminal or reorder the text around it. Lines are kept.
pub fn inert(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.replace("\r\n", "\n").chars() {
        let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || character.is_control() && !matches!(character, '\n' | '\t') {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// Like [`inert`], on one line that is cut at `width` characters.
pub fn one_line(text: &str, width: usize) -> String {
    let line = inert(text).replace(['\n', '\t'], " ");
    match line.char_indices().nth(width) {
        Some((cut, _)) => format!("{}...", &line[..cut]),
        None => line,
    }
}

/// Quotes a word, where it needs it, for this system's shells.
pub fn shell_word(word: &str) -> String {
    if cfg!(windows) { windows_word(word) } else { posix_word(word) }
}

fn is_plain(word: &str) -> bool {
    !word.is_empty()
        && word.chars().all(|character| character.is_alphanumeric() || "_-./:".contains(character))
}

fn posix_word(word: &str) -> String {
    if is_plain(word) { word.to_owned() } else { format!("'{}'", word.replace('\'', r#"'"'"'"#)) }
}

/// PowerShell and cmd share only double quotes, inside which each has signs of its own. A word
/// with one of those is quoted for PowerShell alone.
fn windows_word(word: &str) -> String {
    if is_plain(&word.replace('\\', "/")) {
        word.to_owned()
    } else if !word.contains(['$', '`', '%', '"', '\u{201c}', '\u{201d}', '\u{201e}']) {
        format!("\"{word}\"")
    } else {
        let doubled = |character| {
            if "'\u{2018}\u{2019}\u{201a}\u{201b}".contains(character) {
                vec![character; 2]
            } else {
                vec![character]
            }
        };
        format!("'{}'", word.chars().flat_map(doubled).collect::<String>())
    }
}

/// Breaks a paragraph into lines of at most `width` characters, between words.
/// A `command` is kept whole, so that it can be copied.
pub fn wrap(paragraph: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut in_command = false;
    let is_break = |character: char| {
        in_command ^= character == '`';
        character.is_whitespace() && !in_command
    };
    for word in paragraph.split(is_break).filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= width => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_read_naturally() {
        assert_eq!([number(999), number(1_000), bytes(1536)], ["999", "1,000", "1.5 KiB"]);
        assert_eq!([count(1, "row"), count(2, "punch")], ["1 row", "2 punches"]);
        assert_eq!(wrap("one two three", 7), ["one two", "three"]);
        assert_eq!(wrap("run `a b`.", 7), ["run", "`a b`."]);
    }

    #[test]
    fn users_text_stays_text() {
        assert_eq!(inert("a\x1b[2J\rb\r\n"), "a\\u{1b}[2J\\rb\n");
        assert_eq!(one_line("é\nbcd", 3), "é b...");
        assert_eq!(posix_word("it's $HOME"), r#"'it'"'"'s $HOME'"#);
        assert_eq!(
            [r"C:\a.rs", "a & b.rs", "it's $HOME"].map(windows_word),
            [r"C:\a.rs", "\"a & b.rs\"", "'it''s $HOME'"]
        );
    }
}
