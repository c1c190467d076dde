//! The way through an exercise: the parts of its task, and the hints for each.

use crate::{Exercise, Mistake};

/// It changes what a student is told, and never a mark.
pub struct Guide {
    pub exercise: &'static Exercise,
    /// As the task page lists them.
    pub parts: &'static [Part],
    /// A hint, and the mistakes that it helps with.
    pub(crate) help: &'static [(&'static str, &'static [Mistake])],
}

pub struct Part {
    pub name: &'static str,
    /// These pass when this part, and all the others, are done.
    pub checks: &'static [&'static str],
    /// Each shows that this part is not done.
    pub mistakes: &'static [Mistake],
    /// Whether a wrong answer points to this part, given the right answer and that one, as printed.
    pub explains: fn(&str, &str) -> bool,
    pub hints: &'static [&'static str],
}

impl Guide {
    pub fn hint_for(&self, mistake_id: &str) -> Option<&'static str> {
        for (hint, mistakes) in self.help {
            if mistakes.iter().any(|mistake| mistake.id == mistake_id) {
                return Some(hint);
            }
        }
        None
    }
}
