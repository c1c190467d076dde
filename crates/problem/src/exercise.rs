//! An exercise: a problem, and the method that it must be solved by.

use crate::lesson::Contest;
use crate::pieces::{Findings, Piece};
use crate::{Method, Mistake, Problem, RatedTrial, Suite};

pub struct Exercise {
    /// Also the name of its folder under `exercises/` and `solutions/`.
    pub name: &'static str,
    /// How a handed-in file's name ends: `Last_First_rec.rs`.
    pub suffix: &'static str,
    /// What else students call it in a file's name, in lower case and run together.
    pub aliases: &'static [&'static str],
    pub problem: &'static dyn Problem,
    pub method: &'static dyn Method,
    pub template: &'static str,
    /// Students are advised to start with the lowest.
    pub difficulty: u8,
    /// As the task page lists them.
    pub parts: &'static [Part],
    /// A hint, and the mistakes that it helps with.
    pub help: &'static [(&'static str, &'static [Mistake])],
}

/// A part of the task. It changes what a student is told, and never a mark.
pub struct Part {
    pub name: &'static str,
    /// It gets its tick when all of these are right.
    pub pieces: &'static [&'static Piece],
    /// Each is a wrong method, with which this part is not done.
    pub mistakes: &'static [Mistake],
    /// Whether some result shows that it is not done, although its pieces may seem right.
    pub is_spoilt: fn(&[RatedTrial], &Findings) -> bool,
    /// For when no piece is to blame. From a nudge to nearly the whole idea.
    pub hints: &'static [&'static str],
}

impl Part {
    /// For a task of one part, and no pieces.
    pub const fn whole_task(hints: &'static [&'static str]) -> Part {
        Part { name: "the task", pieces: &[], mistakes: &[], is_spoilt: |_, _| true, hints }
    }
}

impl Exercise {
    pub fn suite(&self, seed: u64) -> Suite {
        self.problem.suite(&mut fastrand::Rng::with_seed(seed))
    }

    /// The name of the function that the student writes.
    pub fn function(&self) -> &'static str {
        self.problem
            .signature()
            .split([' ', '('])
            .nth(2)
            .expect("a signature starts `pub fn NAME(`")
    }

    /// Present if a recursive solution can be set against a non-recursive one.
    pub fn contest(&self) -> Option<Contest> {
        self.problem.lesson()?.contest()
    }

    /// In the order of the task. A problem need not have any.
    pub fn pieces(&self) -> &'static [&'static Piece] {
        self.method.pieces().map_or(&[], |pieces| pieces.list())
    }

    pub fn known_mistake(&self, id: &str) -> Option<&'static Mistake> {
        let with_hints = self.help.iter().flat_map(|(_, mistakes)| *mistakes);
        let of_pieces = self.pieces().iter().flat_map(|piece| piece.mistakes);
        with_hints.chain(of_pieces).find(|mistake| mistake.id == id)
    }

    pub fn hint_for(&self, mistake_id: &str) -> Option<&'static str> {
        for (hint, mistakes) in self.help {
            if mistakes.iter().any(|mistake| mistake.id == mistake_id) {
                return Some(hint);
            }
        }
        None
    }
}

impl PartialEq for Exercise {
    fn eq(&self, other: &Exercise) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for Exercise {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.name)
    }
}
