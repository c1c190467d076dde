//! Finds the variables that may change where there is no note.
//!
//! It errs on the safe side. A table that is named here by mistake only loses its clue, but one
//! that is missed can be called right when it is not.

use proc_macro2::{Spacing, TokenStream, TokenTree};
use syn::{Expr, ExprMethodCall, Pat};

use super::{Rewriter, bytes};
use crate::recorder::place::{Place, owner};
use crate::recorder::summary::{bindings, last_name};

/// The first word in the name of each library method that changes its receiver.
const CHANGING: &str = "append clear copy dedup drain extend extract fetch fill insert make pop \
    push remove replace resize retain reverse rotate select set sort splice split store swap take \
    truncate update";

impl Rewriter<'_> {
    /// Looks at one expression, but not inside its parts.
    pub(super) fn find_unseen(&mut self, expr: &Expr) {
        let mut handed_on: Vec<&Expr> = Vec::new();
        match expr {
            Expr::Reference(borrowed) if borrowed.mutability.is_some() => {
                let is_followed = self.aliases.followed.contains(&bytes(&borrowed.and_token).start);
                if !is_followed {
                    self.partly_seen.extend(owner(&borrowed.expr));
                }
            }
            Expr::Let(test) => self.find_unseen_binding(&test.pat, &test.expr),
            Expr::Match(choice) => {
                for arm in &choice.arms {
                    self.find_unseen_binding(&arm.pat, &choice.expr);
                }
            }
            Expr::ForLoop(each) => handed_on.push(&each.expr),
            Expr::Assign(assignment) => handed_on.push(&assignment.right),
            Expr::Struct(whole) => handed_on.extend(whole.fields.iter().map(|field| &field.expr)),
            Expr::Tuple(whole) => handed_on.extend(&whole.elems),
            Expr::Array(whole) => handed_on.extend(&whole.elems),
            Expr::Call(call) => {
                let is_own = matches!(&*call.func, Expr::Path(function)
                    if self.summary.functions.contains_key(&last_name(&function.path)));
                if !is_own {
                    handed_on.extend(&call.args);
                }
            }
            Expr::MethodCall(call) if call.method == "into_iter" => handed_on.push(&call.receiver),
            Expr::MethodCall(call) => {
                let is_own = self.summary.functions.contains_key(&call.method.to_string());
                if !is_own {
                    handed_on.extend(&call.args);
                }
            }
            _ => {}
        }
        for part in handed_on {
            self.partly_seen.extend(self.borrowed_parameter(part));
        }
    }

    /// A pattern can give a second name to a table, or to a part of one.
    pub(super) fn find_unseen_binding(&mut self, pattern: &Pat, value: &Expr) {
        let names = bindings(pattern);
        let is_borrowed = matches!(value, Expr::Reference(borrowed) if borrowed.mutability.is_some())
            || names.iter().any(|name| name.by_ref.is_some() && name.mutability.is_some())
            || self.borrowed_parameter(value).is_some();
        if is_borrowed {
            self.partly_seen.extend(owner(value));
            self.partly_seen.extend(names.iter().map(|name| name.ident.to_string()));
        }
    }

    /// For a call that has no note of its own.
    pub(super) fn find_unseen_method(&mut self, call: &ExprMethodCall) {
        let method = call.method.to_string();
        let changes = if self.summary.functions.contains_key(&method) {
            self.summary.changing_methods.contains(&method)
        } else {
            // `take` on an iterator changes no table, but `take` on a table's cell does.
            is_changing(&method) && is_a_place(&call.receiver)
        };
        if changes || borrows_a_part(&method) {
            self.partly_seen.extend(owner(&call.receiver));
        }
    }

    /// For code in a macro, which gets no notes. The file's own macros may do anything with it.
    pub(super) fn find_unseen_in_macro(&mut self, code: &str, is_own: bool) {
        let words = words_of(code);
        let may_change = |word: &String| {
            ["mut", "="].contains(&word.as_str()) || is_changing(word) || borrows_a_part(word)
        };
        if is_own || words.iter().any(may_change) {
            for word in words {
                if !self.summary.functions.contains_key(&word) {
                    self.partly_seen.insert(word);
                }
            }
        }
    }

    /// The name of a `&mut` parameter of the function at hand, if the expression is just that.
    fn borrowed_parameter(&self, expr: &Expr) -> Option<String> {
        let Expr::Path(path) = expr else { return None };
        let name = Some(path.path.get_ident()?.to_string());
        let parameters = self.summary.functions.get(&self.aliases.scope)?;
        if parameters.contains(&name) { name } else { None }
    }
}

fn is_a_place(expr: &Expr) -> bool {
    matches!(expr, Expr::Index(_) | Expr::Paren(_)) || Place::of(expr).is_some()
}

fn is_changing(method: &str) -> bool {
    let first_word = method.split('_').next();
    CHANGING.split(' ').any(|word| Some(word) == first_word)
        || method.starts_with("clone_from")
        || method.starts_with("get_or_insert")
        || method.ends_with("_assign")
}

fn borrows_a_part(method: &str) -> bool {
    method == "entry" || method.contains("_mut") && method != "borrow_mut"
}

/// The names and keywords in some code, and a `=` for each assignment. Strings are left out.
fn words_of(code: &str) -> Vec<String> {
    let mut words = Vec::new();
    let mut pending: Vec<TokenStream> = code.parse().into_iter().collect();
    while let Some(tokens) = pending.pop() {
        let mut operator = String::new();
        for token in tokens {
            match token {
                TokenTree::Ident(word) => words.push(word.to_string()),
                TokenTree::Group(group) => pending.push(group.stream()),
                TokenTree::Literal(_) => {}
                TokenTree::Punct(sign) => {
                    operator.push(sign.as_char());
                    if sign.spacing() == Spacing::Alone {
                        let compares = ["==", "!=", "<=", ">=", "..=", "=>"].contains(&&*operator);
                        if operator.contains('=') && !compares {
                            words.push("=".to_owned());
                        }
                        operator.clear();
                    }
                }
            }
        }
    }
    words
}
