//! Gives one name to a table that is lent to a function under another.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use syn::Expr;

use super::Rewriter;
use crate::Action;
use crate::place::Place;

/// A function's name, and that of a variable in it.
type Variable = (String, String);

#[derive(Default)]
pub struct Aliases {
    /// The function that is being rewritten.
    pub scope: String,
    /// Each function, and which of the sites are its own.
    pub bodies: Vec<(String, Range<usize>)>,
    /// What is passed for each `&mut` parameter.
    passed: BTreeMap<Variable, Vec<Variable>>,
}

impl Aliases {
    /// The names of the variables that a parameter can stand for, through any number of calls.
    fn origins(&self, parameter: &Variable) -> BTreeSet<String> {
        let (mut origins, mut seen) = (BTreeSet::new(), BTreeSet::new());
        let mut pending = vec![parameter];
        while let Some(variable) = pending.pop() {
            match self.passed.get(variable) {
                Some(passed) => pending.extend(passed.iter().filter(|&it| seen.insert(it))),
                None => origins.extend([variable.1.clone()]),
            }
        }
        origins
    }
}

impl Rewriter<'_> {
    pub(super) fn find_aliases<'e>(
        &mut self,
        function: &str,
        arguments: impl IntoIterator<Item = &'e Expr>,
    ) {
        let Some(parameters) = self.survey.functions.get(function) else { return };
        for (parameter, argument) in parameters.iter().zip(arguments) {
            let lent = match argument {
                Expr::Reference(reference) => &reference.expr,
                other => other,
            };
            if let (Some(parameter), Some(place)) = (parameter, Place::of(lent))
                && place.indices.is_empty()
            {
                let passed = self.aliases.passed.entry((function.to_owned(), parameter.clone()));
                passed.or_default().push((self.aliases.scope.clone(), place.name));
            }
        }
    }

    /// Renames each such parameter to the variable that it stands for. One that stands for
    /// several keeps its name, and its writes cannot be put down to any of them.
    pub(super) fn resolve_aliases(&mut self) {
        for parameter @ (function, name) in self.aliases.passed.keys() {
            let origins = self.aliases.origins(parameter);
            if origins.len() > 1 || self.partly_seen.contains(name) {
                self.partly_seen.extend(origins.iter().chain([name]).cloned());
            }
            let Some(origin) = origins.first().filter(|_| origins.len() == 1) else { continue };
            for (_, sites) in self.aliases.bodies.iter().filter(|(it, _)| it == function) {
                for site in &mut self.sites[sites.clone()] {
                    if site.name == *name && !matches!(site.action, Action::Call | Action::Return) {
                        site.name.clone_from(origin);
                    }
                }
            }
        }
    }
}
