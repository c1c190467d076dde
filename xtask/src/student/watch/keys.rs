//! Reads the keyboard.

use std::io::{self, IsTerminal, Read};

use terminal::{Key, Term};

const ESCAPE: char = '\x1b';

/// There is none once the input has ended.
pub fn read_key() -> Option<char> {
    let term = Term::stdout();
    while io::stdin().is_terminal() && term.is_term() {
        match term.read_key() {
            Ok(Key::Char(key)) => return Some(key),
            Ok(Key::Enter | Key::Escape) => return Some('b'),
            Ok(Key::UnknownEscSeq(start)) => {
                let rest = std::iter::from_fn(|| term.read_char().ok());
                skip_special_key(&mut start.into_iter().chain(rest));
            }
            Ok(_) => {}      // Windows reports Shift and Alt too.
            Err(_) => break, // Git Bash's window is a terminal that gives only whole lines.
        }
    }
    first_key(io::stdin().lock().bytes().map_while(Result::ok).map(char::from))
}

fn first_key(mut typed: impl Iterator<Item = char>) -> Option<char> {
    loop {
        match typed.next()? {
            ESCAPE => skip_special_key(&mut typed),
            key if key.is_ascii_whitespace() => {}
            key => return Some(key),
        }
    }
}

/// A key such as F2 arrives as an escape and some more characters, here `OQ`. This takes those
/// characters, so that the `Q` does not quit.
fn skip_special_key(after_escape: &mut impl Iterator<Item = char>) {
    if matches!(after_escape.next(), Some('[' | 'O')) {
        after_escape.find(|&last| last.is_ascii_alphabetic() || "~^$@".contains(last));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[rstest::rstest]
    #[case::f2("\x1bOQ")]
    #[case::shift_f3("\x1b[1;2R")]
    #[case::f5("\x1b[15~")]
    #[case::f2_on_the_linux_console("\x1b[[B")]
    #[case::shift_home("\x1b[1;2H")]
    #[case::alt_q("\x1bq")]
    fn a_special_key_is_no_letter(#[case] special: &str) {
        assert_eq!(first_key(format!("{special}\nx").chars()), Some('x'));
    }
}
