//! Gives one name to a table that is borrowed by a function under another.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use syn::Expr;

use super::{Rewriter, bytes};
use crate::recorder::Action;
use crate::recorder::place::Place;

/// A function's name, and that of a variable in it.
type LocalName = (String, String);

#[derive(Default)]
pub struct Aliases {
    /// The function that is being rewritten.
    pub scope: String,
    /// Each function, and which of the sites are its own.
    pub bodies: Vec<(String, Range<usize>)>,
    /// Where each `&mut` starts that is followed into a function.
    pub followed: HashSet<usize>,
    /// What is passed for each `&mut` parameter.
    passed: HashMap<LocalName, Vec<LocalName>>,
}

impl Aliases {
    /// For each parameter, the names of the variables that it can stand for, through any number
    /// of calls. Two are enough to show that there are several.
    fn origins(&self) -> HashMap<&LocalName, Vec<&String>> {
        let mut receivers: HashMap<&LocalName, Vec<&LocalName>> = HashMap::new();
        let mut pending = Vec::new();
        for (parameter, arguments) in &self.passed {
            for argument in arguments {
                receivers.entry(argument).or_default().push(parameter);
                if !self.passed.contains_key(argument) {
                    pending.push((parameter, &argument.1));
                }
            }
        }
        let mut origins: HashMap<&LocalName, Vec<&String>> = HashMap::new();
        while let Some((parameter, origin)) = pending.pop() {
            let known = origins.entry(parameter).or_default();
            if known.len() < 2 && !known.contains(&origin) {
                known.push(origin);
                for &receiver in receivers.get(parameter).into_iter().flatten() {
                    pending.push((receiver, origin));
                }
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
        let Some(parameters) = self.summary.functions.get(function) else { return };
        for (parameter, argument) in parameters.iter().zip(arguments) {
            let borrowed = match argument {
                Expr::Reference(reference) => &reference.expr,
                other => other,
            };
            if let (Some(parameter), Some(place)) = (parameter, Place::of(borrowed))
                && place.indices.is_empty()
            {
                let passed = self.aliases.passed.entry((function.to_owned(), parameter.clone()));
                passed.or_default().push((self.aliases.scope.clone(), place.name));
                self.aliases.followed.insert(bytes(argument).start);
            }
        }
    }

    /// Renames each such parameter to the variable that it stands for. One that stands for
    /// several keeps its name, and its writes cannot be put down to any of them.
    pub(super) fn resolve_aliases(&mut self) {
        let origins = self.aliases.origins();
        for (function, sites) in &self.aliases.bodies {
            for site in &mut self.sites[sites.clone()] {
                if !matches!(site.action, Action::Call | Action::Return)
                    && let Some(names) = origins.get(&(function.clone(), site.name.clone()))
                    && let [origin] = names[..]
                {
                    site.name.clone_from(origin);
                }
            }
        }

        // If a parameter is only partly seen, so is everything that is passed for it.
        let mut pending = Vec::new();
        for (&parameter, names) in &origins {
            if names.len() > 1 || self.partly_seen.contains(&parameter.1) {
                pending.push(parameter);
            }
        }
        let mut done = HashSet::new();
        while let Some(variable) = pending.pop() {
            if done.insert(variable) {
                self.partly_seen.insert(variable.1.clone());
                pending.extend(self.aliases.passed.get(variable).into_iter().flatten());
            }
        }
    }
}
