//! The changes that have been found so far, and what a rule needs to know to add one.

use std::collections::HashMap;
use std::ops::Range;

use syn::Expr;
use syn::spanned::Spanned;

use crate::mender::change::{Change, ChangeSite, Edit, HowToTry, Rule, edited};
use crate::mender::names::Names;
use crate::mender::syntax::{bytes_of, name_of};

/// A constant's value cannot be chosen as the program runs, so it also becomes a function.
pub struct Constant {
    pub name: String,
    pub written_type: String,
    pub value: Range<usize>,
}

pub struct Variable {
    pub name: String,
    pub is_mutable: bool,
    /// Whether it got one where it was declared.
    pub has_value: bool,
    /// Whether it can be read here without upsetting the borrow checker.
    pub is_readable: bool,
}

/// The nearest code around a change that gives a value. An arm holds all of it: a place, such as
/// the left side of `=`, cannot be chosen by a `match`.
#[derive(Clone, Default)]
pub struct Host {
    pub bytes: Range<usize>,
    pub is_block: bool,
}

pub struct ChangeList<'a> {
    pub source: &'a str,
    pub names: Names<'a>,
    pub sites: Vec<ChangeSite>,
    pub changes: Vec<Change>,
    pub constants: Vec<Constant>,
    /// The variables in scope, the newest last.
    pub scope: Vec<Variable>,
    pub host: Host,
    pub is_in_loop: bool,
    /// Whether this is the value of a `let`, where a block may have to end in a jump.
    pub is_in_let: bool,
    /// Whether the function that is being read does.
    pub returns_number: bool,
    /// The code that the rules are looking at.
    pub context: Range<usize>,
    site_numbers: HashMap<Range<usize>, usize>,
}

impl<'a> ChangeList<'a> {
    pub fn new(source: &'a str, names: Names<'a>) -> ChangeList<'a> {
        ChangeList {
            source,
            names,
            sites: Vec::new(),
            changes: Vec::new(),
            constants: Vec::new(),
            scope: Vec::new(),
            host: Host::default(),
            is_in_loop: false,
            is_in_let: false,
            returns_number: false,
            context: 0..0,
            site_numbers: HashMap::new(),
        }
    }

    pub fn text(&self, syntax: &impl Spanned) -> &'a str {
        &self.source[bytes_of(syntax)]
    }

    /// The number of the site with these bytes, which is made if it is new.
    pub fn site(&mut self, bytes: Range<usize>) -> usize {
        *self.site_numbers.entry(bytes.clone()).or_insert_with(|| {
            self.sites.push(ChangeSite { bytes, ..ChangeSite::default() });
            self.sites.len() - 1
        })
    }

    /// Adds a change that gives one piece of the host another text.
    pub fn replace(&mut self, rule: Rule, old: &impl Spanned, new: impl Into<String>) {
        self.edit(rule, vec![Edit::new(bytes_of(old), new)]);
    }

    /// Adds a change that swaps two pieces of the host, if they differ and are on one line.
    pub fn swap(&mut self, rule: Rule, first: &impl Spanned, second: &impl Spanned) {
        let (first, second) = (bytes_of(first), bytes_of(second));
        let (first_text, second_text) = (&self.source[first.clone()], &self.source[second.clone()]);
        if first_text != second_text && !self.source[first.start..second.end].contains('\n') {
            let edits = vec![Edit::new(first, second_text), Edit::new(second, first_text)];
            self.edit(rule, edits);
        }
    }

    /// Adds a change that is tried by running the edited host.
    pub fn edit(&mut self, rule: Rule, edits: Vec<Edit>) {
        let host = self.host.bytes.clone();
        // A function that only returns a borrow has no host at all.
        if edits.iter().all(|edit| edit.is_within(&host)) {
            let arm = edited(self.source, host, &edits);
            self.edit_tried_as(rule, edits, arm);
        }
    }

    /// Adds a change that is tried by running `arm` in place of the host.
    pub fn edit_tried_as(&mut self, rule: Rule, edits: Vec<Edit>, arm: String) {
        let site = self.site(self.host.bytes.clone());
        self.sites[site].is_block = self.host.is_block;
        self.add(site, HowToTry::Arm(arm), rule, edits);
    }

    pub fn add(&mut self, site: usize, how: HowToTry, rule: Rule, edits: Vec<Edit>) {
        let context = self.context.clone();
        self.changes.push(Change { site, how, edits, rule, context, is_refused: false });
    }

    pub fn variable(&self, name: &str) -> Option<&Variable> {
        self.scope.iter().rfind(|variable| variable.name == name)
    }

    /// Whether this gives `let x;` its value. That cannot be left out, or made to read `x`.
    pub fn gives_first_value(&self, expr: &Expr) -> bool {
        let Expr::Assign(both) = expr else { return false };
        name_of(&both.left).is_some_and(|name| self.variable(&name).is_some_and(|it| !it.has_value))
    }

    pub fn mutable_numbers(&self) -> Vec<String> {
        self.variables_that(|it| it.is_mutable && self.names.numbers.contains(&it.name))
    }

    pub fn positions(&self) -> Vec<String> {
        self.variables_that(|it| self.names.is_position(&it.name))
    }

    fn variables_that(&self, fits: impl Fn(&Variable) -> bool) -> Vec<String> {
        self.scope
            .iter()
            .filter(|it| it.is_readable && fits(it))
            .map(|it| it.name.clone())
            .collect()
    }

    /// Whether a term such as `to.x` can be read here.
    pub fn is_in_scope(&self, term: &str) -> bool {
        let name = term.split('.').next().unwrap_or(term);
        self.variable(name).map_or(self.names.constants.contains(name), |it| it.is_readable)
    }
}
