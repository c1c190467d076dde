//! Notes at each `let`, test and sum. They show how a value came about, wherever it is kept.

use puzzles::words::NUMBER_IN_A_CELL;
use syn::{BinOp, Block, Expr, Pat};

use super::{Rewriter, bytes, line};
use crate::mender::syntax::has_let;
use crate::recorder::Action;
use crate::recorder::summary::bindings;

const ADDING_METHODS: [&str; 3] = ["checked_add", "saturating_add", "wrapping_add"];

impl Rewriter<'_> {
    /// Looks at one expression, but not inside its parts.
    pub(super) fn note_details(&mut self, expr: &Expr) {
        if !self.has_details {
            return;
        }
        match expr {
            Expr::If(choice) => self.note_test(&choice.cond, &choice.then_branch),
            Expr::While(repeat) => self.note_test(&repeat.cond, &repeat.body),
            Expr::ForLoop(each) => self.note_bindings(&each.pat, start_of(&each.body)),
            Expr::Binary(sum)
                if matches!(sum.op, BinOp::Add(_))
                    && !is_literal(&sum.left)
                    && !is_literal(&sum.right) =>
            {
                self.note_working(expr, line(&sum.op), Action::Sum, &[&sum.right]);
            }
            Expr::MethodCall(call) => {
                let (method, arguments) = (call.method.to_string(), Vec::from_iter(&call.args));
                if method == NUMBER_IN_A_CELL && arguments.len() == 2 {
                    self.note_working(expr, line(&call.method), Action::Look, &arguments);
                } else if ADDING_METHODS.contains(&method.as_str()) && arguments.len() == 1 {
                    self.note_working(expr, line(&call.method), Action::Sum, &arguments);
                }
            }
            _ => {}
        }
    }

    /// The notes go in at this byte.
    pub(super) fn note_bindings(&mut self, pattern: &Pat, at: usize) {
        for binding in bindings(pattern) {
            let name = binding.ident.to_string();
            // The parser takes `None` for a variable.
            if self.has_details && !name.starts_with(char::is_uppercase) {
                let site = self.site(line(binding), Action::Let, &name, name.clone());
                let note = self.note(site, &[name]);
                self.edits.insert(at, note);
            }
        }
    }

    /// The note for a `+=`, after which `place` holds the sum.
    pub(super) fn note_added(&mut self, whole: &Expr, added: &Expr, place: &str) -> String {
        if !self.has_details || is_literal(added) {
            return String::new();
        }
        let values = [self.keep_key(whole, added), place.to_owned()];
        let site = self.site(line(whole), Action::Sum, "", self.source[bytes(whole)].to_owned());
        self.note(site, &values)
    }

    fn note_test(&mut self, condition: &Expr, body: &Block) {
        match condition {
            Expr::Let(test) => self.note_bindings(&test.pat, start_of(body)),
            _ if has_let(condition) => {}
            _ => self.note_working(condition, line(condition), Action::Test, &[]),
        }
    }

    /// Notes the value of an expression, and those of some of its parts.
    fn note_working(&mut self, expr: &Expr, line: u32, action: Action, parts: &[&Expr]) {
        let mut values = Vec::from_iter(parts.iter().map(|part| self.keep_key(expr, part)));
        values.push("__value".to_owned());
        let site = self.site(line, action, "", self.source[bytes(expr)].to_owned());
        let note = self.note(site, &values);
        self.after(expr, &note);
    }
}

/// A sum with one only moves an index or counts.
fn is_literal(expr: &Expr) -> bool {
    matches!(expr, Expr::Lit(_))
}

fn start_of(block: &Block) -> usize {
    bytes(&block.brace_token.span.open()).end
}
