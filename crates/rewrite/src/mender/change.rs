//! One small change to a source, and the site where a program can switch it on.

use std::ops::Range;

use wire::Effect;

/// New text for some bytes of the source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub bytes: Range<usize>,
    pub text: String,
}

/// An expression or a statement that has changes. The program picks one of them as it runs.
#[derive(Debug, Default)]
pub struct ChangeSite {
    pub bytes: Range<usize>,
    /// Whether it stands where no semicolon or comma follows, as a statement or an `if` may.
    pub is_block: bool,
    /// The `cost: ` that must be written out, if this is the `cost` of `Route { cost, rows }`.
    pub label: String,
    /// The other numbers that can be read here, as source text: `n`, `to.x` or `grid.rows()`.
    pub terms: Vec<String>,
    /// Whether it is the name of a constant that has changes of its own.
    pub is_constant: bool,
}

/// How the program carries out a change.
#[derive(Clone, Debug)]
pub enum HowToTry {
    /// The site becomes a `match`. This text is one more arm of it, beside the student's own code.
    Arm(String),
    /// It alters the site's number by this amount.
    Amount(Effect, i64),
    /// It alters the site's number by the term with this index.
    Term(Effect, usize),
}

#[derive(Clone, Debug)]
pub struct Change {
    pub site: usize,
    pub how: HowToTry,
    /// What it does to the source.
    pub edits: Vec<Edit>,
    pub rule: Rule,
    /// The code around it, by which a repeat of that code is known.
    pub context: Range<usize>,
    /// Whether the compiler has refused it.
    pub is_refused: bool,
}

/// A kind of change.
#[derive(Clone, Debug)]
pub struct Rule {
    /// Two changes with one name are the same change.
    pub name: String,
    /// From 0 to 100: how often people make the slip that it undoes. Only the order matters.
    pub likelihood: u8,
    pub risk: Risk,
    /// What to tell a person, if the changed line is not what they should write.
    pub advice: Option<String>,
    /// Such a change can hide a mistake, but it teaches nothing.
    pub switches_off: bool,
}

/// How likely an arm is to put a value where one of another type belongs. The compiler may then
/// guess a wrong type for a variable, and refuse the student's own code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Risk {
    None,
    Low,
    High,
}

impl Rule {
    pub fn new(name: impl Into<String>, likelihood: u8) -> Rule {
        Rule { name: name.into(), likelihood, risk: Risk::None, advice: None, switches_off: false }
    }

    pub fn switching_off(self, switches_off: bool) -> Rule {
        Rule { switches_off, ..self }
    }

    pub fn at_risk(self, risk: Risk) -> Rule {
        Rule { risk, ..self }
    }
}

impl Edit {
    pub fn new(bytes: Range<usize>, text: impl Into<String>) -> Edit {
        Edit { bytes, text: text.into() }
    }

    pub fn is_within(&self, part: &Range<usize>) -> bool {
        part.start <= self.bytes.start && self.bytes.end <= part.end
    }
}

/// A part of the source, with these edits made. They must lie in that part, and not overlap.
/// A line break that an edit removes is put back after it, so that later lines keep their numbers.
pub fn edited(source: &str, part: Range<usize>, edits: &[Edit]) -> String {
    let mut edits: Vec<&Edit> = edits.iter().collect();
    edits.sort_by_key(|edit| (edit.bytes.start, edit.bytes.end));
    let (mut text, mut copied) = (String::new(), part.start);
    for edit in edits {
        text += &source[copied..edit.bytes.start];
        text += &edit.text;
        let old_breaks = source[edit.bytes.clone()].matches('\n').count();
        text += &"\n".repeat(old_breaks.saturating_sub(edit.text.matches('\n').count()));
        copied = edit.bytes.end;
    }
    text + &source[copied..part.end]
}

/// The number of the line that holds this byte, counted from 1.
pub fn line_at(source: &str, byte: usize) -> u32 {
    source[..byte].matches('\n').count() as u32 + 1
}

/// The bytes of the line that holds this byte.
pub fn line_around(source: &str, byte: usize) -> Range<usize> {
    let start = source[..byte].rfind('\n').map_or(0, |at| at + 1);
    start..source[byte..].find('\n').map_or(source.len(), |at| byte + at)
}
