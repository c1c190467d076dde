//! An exercise: a problem, and the method that it must be solved by.

use runner::Source;

use crate::{EXERCISES, Problem, Suite, Technique};

pub struct Exercise {
    /// Also the name of its folder under `exercises/` and `solutions/`.
    pub name: &'static str,
    /// How a handed-in file's name ends: `Last_First_rec.rs`.
    pub suffix: &'static str,
    /// What else students call it in a file's name, in lower case and run together.
    pub aliases: &'static [&'static str],
    pub problem: &'static dyn Problem,
    pub technique: Technique,
    pub template: &'static str,
    /// From a nudge to nearly the whole idea.
    pub hints: &'static [&'static str],
}

impl Exercise {
    pub fn suite(&self, seed: u64) -> Suite {
        self.problem.suite(&mut fastrand::Rng::with_seed(seed))
    }

    /// The name of the function that the student writes.
    pub fn function(&self) -> &'static str {
        self.problem
            .glue()
            .signature
            .split([' ', '('])
            .nth(2)
            .expect("a signature starts `pub fn NAME(`")
    }

    /// Whether a file defines that function.
    pub fn is_attempted_in(&self, source: &Source) -> bool {
        source.tokens().windows(2).any(|pair| pair == ["fn", self.function()])
    }

    /// The named exercises in the course's order, or all if none is named.
    pub fn chosen(named: &[&Exercise]) -> Vec<&'static Exercise> {
        EXERCISES
            .iter()
            .copied()
            .filter(|exercise| named.is_empty() || named.contains(exercise))
            .collect()
    }

    /// The exercise of this name, or a message that suggests the nearest.
    pub fn named(name: &str) -> Result<&'static Exercise, String> {
        // Completing a path in the shell gives `exercises/NAME/`.
        let wanted = name.trim_end_matches(['/', '\\']).rsplit(['/', '\\']).next().unwrap_or(name);
        if let Some(exercise) = EXERCISES.iter().find(|exercise| exercise.name == wanted) {
            return Ok(exercise);
        }
        let typed = wanted.to_lowercase();
        let likeness = |exercise: &Exercise| {
            if exercise.suffix == typed { 1.0 } else { strsim::jaro_winkler(&typed, exercise.name) }
        };
        let nearest =
            EXERCISES.iter().max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
        let mut names: Vec<&str> = EXERCISES.iter().map(|exercise| exercise.name).collect();
        names.sort_by_key(|name| crate::suggested_place(name));
        let names = names.join(", ");
        Err(match nearest.filter(|exercise| likeness(exercise) > 0.7) {
            Some(exercise) => {
                format!(
                    "no such exercise; did you mean `{}`? The exercises are: {names}",
                    exercise.name
                )
            }
            None => format!("no such exercise. The exercises are: {names}"),
        })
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
