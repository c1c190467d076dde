//! Rewrites a solution so that it notes what it does, and reads the notes back.
//!
//! [`Script::of`] inserts a note at each call, return, write, push and pop. It only inserts, and
//! never a line break, so line numbers hold. The notes are kept by `harness::record`, and
//! [`Script::read`] turns them into [`Event`]s.

mod event;
mod extremes;
mod notes;
mod outline;
mod place;
mod summary;
pub mod value;

use std::collections::HashMap;

use crate::constants::without_const_functions;
use crate::parse::with_syntax_tree;
pub use event::{Action, End, Event, Recording, Site, short};
use extremes::Extremes;
pub use outline::{Lines, Loop, Outline};

/// A source with its notes written in.
pub struct Script {
    pub text: String,
    pub outline: Outline,
    pub has_details: bool,
    sites: Vec<Site>,
    /// By the number of a function's entry, and the line that calls it.
    call_sites: HashMap<(usize, u32), Site>,

    extremes: Extremes,
}

impl Script {
    /// Nothing if the source does not parse.
    pub fn of(source: &str, has_details: bool) -> Option<Script> {
        let source = &without_const_functions(source);
        with_syntax_tree(source, |file| notes::write_into(source, file, has_details))
    }

    /// Whether there is anything to note, beside the start and the end of one function.
    pub fn has_work_to_note(&self) -> bool {
        let is_work = |site: &Site| {
            !matches!(site.action, Action::Call | Action::Return) && !site.action.is_detail()
        };
        !self.call_sites.is_empty() || self.sites.iter().any(is_work)
    }

    /// Writes each huge number in a text about a run by its name, such as `usize::MAX`.
    pub fn name_huge_numbers(&self, text: &str) -> String {
        self.extremes.code(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "fn walk(grid: &Grid, at: At) -> u8 {
        let mut stack = vec![at];
        self.seen[at.row][1].count += 1;
        for slot in hidden.iter_mut() { *slot = 0 }
        stack.pop();
        7
    }";

    #[test]
    fn every_line_stays_where_it_was() {
        let script = Script::of(SOURCE, false).unwrap();
        assert!(syn::parse_file(&script.text).is_ok());
        assert_eq!(script.text.lines().count(), SOURCE.lines().count());
        assert!(script.outline.sees_all_of("seen") && !script.outline.sees_all_of("hidden"));

        assert!(Script::of("fn open( {", false).is_none());
    }

    #[test]
    fn a_table_that_is_lent_keeps_its_name() {
        let script = Script::of(
            "fn solve() { outer(&mut dist); either(&mut one); either(&mut two); let z = &mut far; }
            fn outer(a: &mut Table) { inner(0, a) }
            fn inner(at: usize, d: &mut Table) { d[at] = 1 }
            fn either(t: &mut Table) { t[0] = 1 }",
            false,
        )
        .unwrap();
        let written = script.sites.iter().filter(|site| site.changes_a_part());
        assert_eq!(written.map(|site| &site.name).collect::<Vec<_>>(), ["dist", "t"]);
        let is_seen = ["dist", "one", "t", "far"].map(|name| script.outline.sees_all_of(name));
        assert_eq!(is_seen, [true, false, false, false]);
    }

    fn sees_all_of_cost(code: &str) -> bool {
        let source = format!(
            "fn solve() {{ let mut cost = table(); cost[0][0] = 1; {code} }}
            fn writes(t: &mut Table) {{ t[0][0] = 1; reads(t) }}
            fn reads(table: &Table) {{}}
            fn loops(lines: &mut Table) {{ for line in lines {{ line[0] = 1 }} }}
            trait Clamp {{ fn clamp_all(&mut self); }}"
        );
        Script::of(&source, false).unwrap().outline.sees_all_of("cost")
    }

    #[test]
    fn a_write_with_no_note_is_found() {
        for code in [
            "for line in &mut cost { line[0] = 0 }",
            "for (line, x) in zip(&mut cost, xs) { line[0] = x }",
            "let view = View { cells: &mut cost };",
            "closure(&mut cost)",
            "loops(&mut cost)",
            "cost.clamp_all()",
            "cost.rotate_left(1)",
            "cost[0].sort_by_key(|it| -it)",
            "cost[0][1..].fill(0)",
            "cost[0][0].take()",
            "cost[0][0].insert(3)",
            "if let Some(ref mut it) = cost[0][0] { *it = 0 }",
            "macro_rules! reset { () => { cost[0][0] = 0 } } reset!()",
            "dbg!(cost[0][0] = 0)",
            "assert!(lower(&mut cost))",
        ] {
            assert!(!sees_all_of_cost(code), "{code}");
        }
    }

    #[test]
    fn reading_a_table_or_writing_with_a_note_hides_nothing() {
        for code in [
            "for line in &cost { sum += line[0] }",
            "cost.iter().take(2).min()",
            "cost[0][0].saturating_add(1)",
            "println!(\"{:?} = {}\", cost, cost[0][0] == 1)",
            "writes(&mut cost)",
            "lower(&mut cost[0][0], 3)",
            "cost.swap(0, 1)",
        ] {
            assert!(sees_all_of_cost(code), "{code}");
        }
    }

    #[test]
    fn a_call_is_on_the_line_that_makes_it() {
        let script = Script::of("fn down(n: u8) {\n down(n);\n Vec::new(); }", false).unwrap();
        let recording = script.read("0\t0\t5\n0\t2\t5\n0\t3\t5");
        let told = recording.events.iter().map(|it| format!("{} {}", it.site.line, it.describe()));
        assert_eq!(
            told.collect::<Vec<_>>(),
            ["1 starts `down(n: 5)`", "2 calls `down(n: 5)`", "1 starts `down(n: 5)`"]
        );
    }

    #[test]
    fn notes_read_back_in_the_source_s_own_names() {
        let script = Script::of(SOURCE, false).unwrap();
        let notes = "0\t0\tAt { row: 2 }\n3\t2\t1\t5\n5\tNone\n2\t7\n99\ncut";
        let recording = script.read(notes);
        let told = |event: &Event| format!("{} {}", event.site.line, event.describe());
        assert_eq!(
            recording.events.iter().map(told).collect::<Vec<_>>(),
            [
                "1 starts `walk(at: (2))`",
                "3 sets `self.seen[2][1].count` to 5",
                "5 finds that `stack` is empty",
                "6 returns 7 from `walk(At { row: 2 })`",
            ]
        );
        assert!(recording.is_cut);
    }
}
