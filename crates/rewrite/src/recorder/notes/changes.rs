//! Notes at writes, pushes and pops.

use syn::visit::{self, Visit};
use syn::{Expr, ExprCall, ExprMethodCall};

use super::{Rewriter, bytes, line};
use crate::recorder::place::{HOLE, Place, filled, owner};
use crate::recorder::summary::last_name;
use crate::recorder::{Action, End};

/// Methods after which the whole receiver is noted again.
const REARRANGING: [&str; 13] = [
    "append",
    "clear",
    "clone_from",
    "copy_from_slice",
    "extend_from_slice",
    "fill",
    "resize",
    "retain",
    "reverse",
    "sort",
    "sort_unstable",
    "swap",
    "truncate",
];

impl Rewriter<'_> {
    /// `added` is the right side of a `+=`.
    pub(super) fn note_assignment(&mut self, whole: &Expr, left: &Expr, added: Option<&Expr>) {
        match left {
            Expr::Tuple(parts) => self.note_writes(whole, Action::Set, parts.elems.iter(), None),
            _ => self.note_writes(whole, Action::Set, [left].into_iter(), added),
        }
    }

    /// A call that borrows a table's cell, as in `lower(&mut cost[row], 3)`, may write to it.
    pub(super) fn note_borrowing_call(&mut self, whole: &Expr, call: &ExprCall) {
        let function = match &*call.func {
            Expr::Path(function) => last_name(&function.path),
            _ => String::new(),
        };
        self.find_aliases(&function, &call.args);
        // These keep what they borrow, so the write comes later.
        if self.summary.borrowing.contains(&function) || function == "zip" {
            return visit::visit_expr_call(self, call);
        }
        let moves_values = ["swap", "take", "replace"].contains(&function.as_str());
        let (mut borrowed, mut others) = (Vec::new(), vec![&*call.func]);
        for argument in &call.args {
            match argument {
                Expr::Reference(reference)
                    if reference.mutability.is_some()
                        && (moves_values || matches!(*reference.expr, Expr::Index(_))) =>
                {
                    borrowed.push(&*reference.expr);
                }
                _ => others.push(argument),
            }
        }
        self.note_writes(whole, Action::Update, borrowed.iter().copied(), None);
        for part in borrowed.into_iter().chain(others) {
            self.visit_expr(part);
        }
    }

    pub(super) fn note_method(&mut self, whole: &Expr, call: &ExprMethodCall) {
        let method = call.method.to_string();
        let arguments: Vec<&Expr> = call.args.iter().collect();
        let is_own = self.summary.functions.contains_key(&method);
        self.find_aliases(&method, &call.args);
        let is_zero = |expr: &Expr| &self.source[bytes(expr)] == "0";
        // What is noted: an argument before it is moved, or else the call's result.
        let (action, key, noted) = match (method.as_str(), &arguments[..]) {
            ("push" | "push_back", &[item]) => (Action::Push(End::Back), None, item),
            ("push_front", &[item]) => (Action::Push(End::Front), None, item),
            ("extend", &[items]) if !is_own => (Action::Push(End::Back), None, items),
            ("insert", &[at, item]) if is_zero(at) => (Action::Push(End::Front), None, item),
            ("insert", &[key, value]) => (Action::Set, Some(key), value),
            ("insert", &[item]) => (Action::Add, None, item),
            ("pop" | "pop_back" | "pop_last", []) => (Action::Pop(End::Back), None, whole),
            ("pop_front" | "pop_first", []) => (Action::Pop(End::Front), None, whole),
            ("remove", &[at]) if is_zero(at) => (Action::Pop(End::Front), None, whole),
            ("remove" | "swap_remove", &[at]) if self.source[bytes(at)].contains("len()") => {
                (Action::Pop(End::Back), None, whole)
            }
            ("or_insert" | "or_insert_with", [_]) => return self.note_entry(whole, &call.receiver),
            (method, _) if REARRANGING.contains(&method) && !is_own => {
                return self.note_writes(
                    whole,
                    Action::Update,
                    [&*call.receiver].into_iter(),
                    None,
                );
            }
            _ => return self.find_unseen_method(call),
        };
        let Some(mut place) = Place::of(&call.receiver) else {
            return self.partly_seen.extend(owner(&call.receiver));
        };
        // `cell.insert(5)` looks like adding to a set, but also fills an `Option`.
        if action == Action::Add && !place.indices.is_empty() {
            self.partly_seen.insert(place.name.clone());
        }
        let mut values = self.keep_indices(whole, &place);
        if let Some(key) = key {
            values.push(self.keep_key(whole, key));
            place.shown += HOLE;
        }
        values.push("__value".to_owned());
        let site = self.site(line(&call.method), action, &place.name, place.shown);
        let note = self.note(site, &values);
        if method == "extend" {
            let start = "::core::iter::IntoIterator::into_iter(".to_owned();
            self.edits.wrap(bytes(noted), start, format!(").inspect(|__value| {{ {note} }})"));
        } else {
            self.after(noted, &note);
        }
    }

    /// `map.entry(key).or_insert(value)`
    fn note_entry(&mut self, whole: &Expr, entry: &Expr) {
        if let Expr::MethodCall(entry) = entry
            && entry.method == "entry"
            && let Some(key) = entry.args.first()
            && let Some(Place { name, shown, indices, .. }) = Place::of(&entry.receiver)
            && indices.is_empty()
        {
            let values = [self.keep_key(whole, key), "__value".to_owned()];
            let site = self.site(line(whole), Action::Set, &name, shown + HOLE);
            let note = self.note(site, &values);
            self.after(whole, &note);
        }
    }

    /// Notes what each place holds once `whole` is done.
    fn note_writes<'e>(
        &mut self,
        whole: &Expr,
        action: Action,
        written: impl Iterator<Item = &'e Expr>,
        added: Option<&Expr>,
    ) {
        let mut notes = String::new();
        for expr in written {
            let Some(place) = Place::of(expr) else {
                self.partly_seen.extend(owner(expr));
                continue;
            };
            let mut values = self.keep_indices(whole, &place);
            values.push(filled(&place.code, &values));
            if let Some(added) = added {
                notes += &self.note_added(whole, added, &values[values.len() - 1]);
            }
            let Place { name, shown, .. } = place;
            notes += &self.note(self.site(line(expr), action, &name, shown), &values);
        }
        if !notes.is_empty() {
            // The `let` ends any borrow that would keep the place from being read.
            let ending = format!("; {notes} __value }})");
            self.edits.wrap(bytes(whole), "({ let __value = ".to_owned(), ending);
        }
    }

    /// Copies each index to a variable as it is worked out, so that none is worked out twice.
    fn keep_indices(&mut self, whole: &Expr, place: &Place) -> Vec<String> {
        let mut variables = Vec::new();
        for index in &place.indices {
            let variable = self.declare_around(whole);
            self.after(index, &format!("{variable} = __value;"));
            variables.push(variable);
        }
        variables
    }

    /// A map's key may not be `Copy`, so its text is kept.
    pub(super) fn keep_key(&mut self, whole: &Expr, key: &Expr) -> String {
        let variable = self.declare_around(whole);
        self.after(key, &format!("{variable} = ::harness::gridwise_text!(__value);"));
        variable
    }

    pub(super) fn declare_around(&mut self, whole: &Expr) -> String {
        self.variables += 1;
        let variable = format!("__index{}", self.variables);
        self.edits.wrap(bytes(whole), format!("({{ let {variable}; "), " })".to_owned());
        variable
    }
}
