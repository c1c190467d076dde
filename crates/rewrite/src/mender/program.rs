//! Writes one program that holds every change, each behind a switch.
//!
//! Each arm and each term gets a line of its own, so that a compiler's error names the change
//! that caused it.

use std::ops::Range;

use crate::mender::change::{Change, ChangeSite, HowToTry};
use crate::mender::list::Constant;
use crate::mender::syntax::grid_read_in;

/// What a line of the program was written for.
#[derive(Clone, Copy, Debug)]
pub enum Owner {
    /// The arm of this change.
    Arm(usize),
    Term {
        site: usize,
        term: usize,
    },
    /// The `match` that chooses among a site's arms.
    Arms(usize),
    /// The call that alters a site's number.
    Number(usize),
    /// The student's own code, from this byte on.
    Source(usize),
}

/// A source with its changes written in.
#[derive(Default)]
pub struct SwitchedSource {
    text: String,
    /// One for each line.
    pub(super) owners: Vec<Owner>,
}

/// Some bytes of the source, the lines to write before them, and the lines to write after them.
type Wrapping = (Range<usize>, Vec<(Owner, String)>, Vec<(Owner, String)>);

impl SwitchedSource {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn new(
        source: &str,
        sites: &[ChangeSite],
        changes: &[Change],
        constants: &[Constant],
    ) -> SwitchedSource {
        let mut changes_at = vec![Vec::new(); sites.len()];
        for (number, change) in changes.iter().enumerate() {
            if !change.is_refused {
                changes_at[change.site].push((number, &change.how));
            }
        }
        let mut wrappings: Vec<Wrapping> =
            constants.iter().map(|constant| as_function(source, constant)).collect();
        for (number, site) in sites.iter().enumerate() {
            wrappings.push(around_site(number, site, &changes_at[number]));
        }

        let mut writer = Writer { source, sites, copied: 0, program: SwitchedSource::default() };
        for (byte, lines) in crate::edits::nested(wrappings) {
            writer.write_at(byte, &lines);
        }
        writer.write_at(source.len(), &[]);
        writer.program
    }

    fn add_lines(&mut self, owner: Owner, lines: &str) {
        self.text += lines;
        self.text.push('\n');
        for _ in lines.split('\n') {
            self.owners.push(owner);
        }
    }
}

struct Writer<'a> {
    source: &'a str,
    sites: &'a [ChangeSite],
    /// The source is written up to this byte.
    copied: usize,
    program: SwitchedSource,
}

impl Writer<'_> {
    fn write_at(&mut self, byte: usize, lines: &[(Owner, String)]) {
        let bytes = self.copied..byte;
        if self.sites.iter().any(|site| site.is_constant && site.bytes == bytes) {
            let call = format!("__{}()", &self.source[bytes]);
            self.program.add_lines(Owner::Source(self.copied), &call);
        } else if !bytes.is_empty() {
            let mut start = self.copied;
            for line in self.source[bytes].split('\n') {
                self.program.add_lines(Owner::Source(start), line);
                start += line.len() + 1;
            }
        }
        self.copied = byte;
        for (owner, text) in lines {
            self.program.add_lines(*owner, text);
        }
    }
}

/// `const N: T = VALUE;` stays as it is, and `fn __N() -> T { VALUE }` follows it.
fn as_function(source: &str, Constant { name, written_type, value }: &Constant) -> Wrapping {
    let owner = Owner::Source(value.start);
    let start = format!("{}; pub fn __{name}() -> {written_type} {{", &source[value.clone()]);
    // The constant's own semicolon is still to come, and needs an item to end.
    let end = "} const _: () = ()".to_owned();
    (value.clone(), vec![(owner, start)], vec![(owner, end)])
}

fn around_site(number: usize, site: &ChangeSite, changes: &[(usize, &HowToTry)]) -> Wrapping {
    let mut arms = Vec::new();
    let mut is_altered = false;
    // A refused term leaves a stand-in, so that the others keep their indices.
    let mut terms = vec!["0_u8"; site.terms.len()];
    for &(change, how) in changes {
        match how {
            HowToTry::Arm(text) => {
                arms.push((Owner::Arm(change), format!("{} => {{ {text} }}", change + 1)));
            }
            HowToTry::Amount(..) => is_altered = true,
            HowToTry::Term(_, term) => {
                is_altered = true;
                terms[*term] = &site.terms[*term];
            }
        }
    }

    let (mut before, mut after) = (Vec::new(), Vec::new());
    if is_altered {
        let owner = Owner::Number(number);
        before.push((owner, format!("{}::__harness::switches::Number::altered(", site.label)));
        after.push((owner, format!(", {number}, &[")));
        for (term, text) in terms.into_iter().enumerate() {
            let mut value = text.to_owned();
            // A cell is read only when it is wanted, as it may be outside its table.
            if grid_read_in(text).is_some() || text.contains('[') {
                let is_wanted = format!("::__harness::switches::uses_term({number}, {term})");
                value = format!("if {is_wanted} {{ {text} }} else {{ 0 }}");
            }
            after.push((Owner::Term { site: number, term }, format!("&({value}),")));
        }
        after.push((owner, "])".to_owned()));
    }
    if !arms.is_empty() {
        let owner = Owner::Arms(number);
        let (open, close) = if site.is_block { ('{', '}') } else { ('(', ')') };
        // The student's own arm comes first, so that it sets the type.
        let start = format!("{open}match ::__harness::switches::arm({number}) {{ 0 => {{");
        before.insert(0, (owner, start));
        after.push((owner, "}".to_owned()));
        after.extend(arms);
        after.push((owner, format!("_ => loop {{}} }}{close}")));
    }
    (site.bytes.clone(), before, after)
}
