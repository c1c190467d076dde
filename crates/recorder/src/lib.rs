//! Rewrites a solution so that it notes what it does, and reads the notes back.
//!
//! [`Script::of`] inserts a note at each call, return, write, push and pop. It only inserts, and
//! never a line break, so line numbers hold. The notes are kept by `harness::record`, and
//! [`Script::read`] turns them into [`Step`]s.

mod edits;
mod place;
mod rewrite;
mod step;
mod survey;
pub mod value;

use std::collections::HashSet;

pub use step::{Action, End, Recording, Site, Step, short};

/// A source with its notes written in.
pub struct Script {
    pub text: String,
    sites: Vec<Site>,
    /// The variables that may also change where no note sees it, as through `iter_mut`.
    partly_seen: HashSet<String>,
}

impl Script {
    /// Nothing if the source does not parse.
    pub fn of(source: &str) -> Option<Script> {
        // The parser recurses, and a file may nest as deeply as the compiler allows. The thread
        // also takes with it the copy of the text that `proc-macro2` keeps.
        const PARSER_STACK: usize = 256 << 20;
        std::thread::scope(|scope| {
            let parser = std::thread::Builder::new().stack_size(PARSER_STACK);
            parser.spawn_scoped(scope, || rewrite::rewrite(source)).ok()?.join().ok()?
        })
    }

    /// Whether every change to this variable is noted, as far as the source shows.
    pub fn sees_all_of(&self, name: &str) -> bool {
        !self.partly_seen.contains(name)
    }
}
