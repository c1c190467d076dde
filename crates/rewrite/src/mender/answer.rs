//! Which lines of a file can have a part in its answer, as far as names show.

use std::collections::BTreeSet;
use std::ops::Range;

use syn::visit::{self, Visit};
use syn::{Expr, Stmt};

use crate::mender::change::line_at;
use crate::mender::syntax::*;

type Words = BTreeSet<String>;

/// What one statement or function mentions.
#[derive(Default)]
struct Mentions {
    bytes: Range<usize>,
    reads: Words,
    /// The variables that it makes, or a function's own name.
    defines: Words,
    /// The variables that it may change.
    changes: Words,
    /// Whether it has a `return` of something other than a literal.
    returns: bool,
}

/// The lines that the result of `function` depends on. Work on the others is only for show.
pub fn lines_that_lead_to_answer(source: &str, function: &str) -> BTreeSet<u32> {
    let bytes = crate::parse::with_syntax_tree(source, |file| leading_bytes(file, function));
    let mut lines = BTreeSet::new();
    for part in bytes.unwrap_or_default() {
        lines.extend(line_at(source, part.start)..=line_at(source, part.end));
    }
    lines
}

fn leading_bytes(file: &syn::File, function: &str) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    for item in &file.items {
        match item {
            syn::Item::Fn(entry) if entry.sig.ident == function => {
                // If it calls itself, all of it is needed.
                let defines = Words::from([function.to_owned()]);
                parts.push(Mentions { bytes: bytes_of(item), defines, ..Mentions::default() });
                parts.extend(entry.block.stmts.iter().map(part_of_statement));
                if let (Some(last), Some(Stmt::Expr(_, None))) =
                    (parts.last_mut(), entry.block.stmts.last())
                {
                    last.returns = true;
                }
            }
            _ => {
                let mut part = Mentions { bytes: bytes_of(item), ..Mentions::default() };
                part.visit_item(item);
                parts.push(Mentions { returns: false, changes: Words::new(), ..part });
            }
        }
    }

    let (mut needed, mut leading) = (Words::new(), Vec::new());
    let leads = |part: &Mentions, needed: &Words| {
        part.returns || !part.defines.is_disjoint(needed) || !part.changes.is_disjoint(needed)
    };
    while let Some(next) = parts.iter().position(|part| leads(part, &needed)) {
        let part = parts.swap_remove(next);
        needed.extend(part.reads);
        leading.push(part.bytes);
    }
    leading
}

fn part_of_statement(statement: &Stmt) -> Mentions {
    let mut part = Mentions { bytes: bytes_of(statement), ..Mentions::default() };
    part.visit_stmt(statement);
    if let Stmt::Local(local) = statement {
        let mut pattern = Mentions::default();
        pattern.visit_pat(&local.pat);
        part.defines.extend(pattern.reads);
    }
    part
}

impl Mentions {
    fn note_change(&mut self, place: &Expr) {
        match place {
            Expr::Index(part) => self.note_change(&part.expr),
            Expr::Field(part) => self.note_change(&part.base),
            Expr::Unary(pointer) => self.note_change(&pointer.expr),
            Expr::Reference(borrow) => self.note_change(&borrow.expr),
            Expr::Tuple(places) => {
                for place in &places.elems {
                    self.note_change(place);
                }
            }
            _ => self.changes.extend(name_of(place)),
        }
    }
}

impl<'ast> Visit<'ast> for Mentions {
    fn visit_ident(&mut self, word: &'ast syn::Ident) {
        self.reads.insert(word.to_string());
    }

    fn visit_signature(&mut self, signature: &'ast syn::Signature) {
        self.defines.insert(signature.ident.to_string());
    }

    fn visit_stmt(&mut self, statement: &'ast Stmt) {
        // A call whose result is not used is meant to change what it is given.
        match statement {
            Stmt::Expr(Expr::Call(call), Some(_)) => {
                for it in &call.args {
                    self.note_change(it);
                }
            }
            Stmt::Expr(Expr::MethodCall(call), Some(_)) => self.note_change(&call.receiver),
            // A `let` that shadows was meant to change its variable.
            Stmt::Local(syn::Local { pat: syn::Pat::Ident(name), .. }) => {
                self.changes.insert(name.ident.to_string());
            }
            _ => {}
        }
        visit::visit_stmt(self, statement);
    }

    fn visit_expr(&mut self, expr: &'ast Expr) {
        match expr {
            Expr::Assign(both) => self.note_change(&both.left),
            Expr::Binary(both) if is_assigning(&both.op) => self.note_change(&both.left),
            Expr::Reference(borrow) if borrow.mutability.is_some() => self.note_change(expr),
            Expr::MethodCall(call) if call.method == "insert" => self.note_change(&call.receiver),
            // As in `while search.step() {}`.
            Expr::While(repeat) => {
                if let Expr::MethodCall(call) = &*repeat.cond {
                    self.note_change(&call.receiver);
                }
            }
            Expr::Return(leave) => {
                self.returns |= leave.expr.as_deref().is_some_and(|it| literal_of(it).is_none());
            }
            _ => {}
        }
        match inside_vec(expr) {
            Some(array) => self.visit_expr(&array),
            None => visit::visit_expr(self, expr),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[rstest::rstest]
    #[case::a_total("let mut n = 0;\nwalk(&mut n);\nn", &[2, 3, 4, 6])]
    #[case::a_total_that_is_passed_by_value("let n = 0;\nwalk(n);\nn", &[2, 3, 4, 6])]
    #[case::work_in_a_loop_s_test("let mut s = walk();\nwhile s.step() {}\ns.n", &[2, 3, 4, 6])]
    #[case::work_for_show("let mut n = 0;\nwalk(&mut n);\n6", &[4])]
    #[case::another_answer("let (mut n, k) = (0, 6);\nlet m = walk(k);\nk", &[2, 4])]
    fn only_what_the_result_depends_on_leads_to_it(#[case] body: &str, #[case] lines: &[u32]) {
        let source = format!("fn solve() -> u64 {{\n{body}\n}}\nfn walk() {{}}");
        assert_eq!(Vec::from_iter(lines_that_lead_to_answer(&source, "solve")), lines);
    }
}
