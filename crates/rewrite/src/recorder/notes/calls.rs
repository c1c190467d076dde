//! Notes at a function's entry and exits.

use std::collections::HashMap;
use std::ops::Range;

use proc_macro2::TokenStream;
use syn::visit::Visit;
use syn::{Block, Expr, ExprMethodCall, FnArg, Ident, ReturnType, Signature, Stmt, Type};

use super::{Rewriter, bytes, line};
use crate::recorder::summary::bindings;
use crate::recorder::{Action, Site};

/// Of more functions with one name, such as `new`, the later ones are shown on their own line.
const MOST_WITH_ONE_NAME: usize = 8;

#[derive(Clone)]
pub struct CurrentFunction {
    name: String,
    result_type: String,
}

impl Rewriter<'_> {
    pub(super) fn note_function(&mut self, signature: &Signature, body: &Block) {
        if signature.constness.is_some() || signature.asyncness.is_some() {
            return;
        }
        let name = signature.ident.to_string();
        let mut parameters = Vec::new();
        for input in &signature.inputs {
            if let FnArg::Typed(input) = input
                && !is_borrowed_table(&input.ty)
            {
                parameters.extend(bindings(&input.pat).iter().map(|it| it.ident.to_string()));
            }
        }
        let site = self.site(line(&signature.ident), Action::Call, &name, parameters.join(","));
        // The first value is the line that the call came from.
        parameters.insert(0, "::harness::record::swap_call_line(0)".to_owned());
        let entry = self.note(site, &parameters);
        let last_line = line(&body.brace_token.span.close());
        self.sites.push(self.site(last_line, Action::Return, &name, String::new()));
        let leaving =
            format!("let __leaving = ::harness::record::Leaving({});", self.sites.len() - 1);
        // After the body's inner attributes, which must come first.
        let start = body.stmts.first().map_or(bytes(body).end - 1, |first| bytes(first).start);
        self.edits.insert(start, format!("{entry} {leaving} "));

        let (first_site, outer_scope) =
            (self.sites.len(), std::mem::replace(&mut self.aliases.scope, name.clone()));
        let function =
            self.result_type(signature).map(|result_type| CurrentFunction { name, result_type });
        let outer = std::mem::replace(&mut self.function, function);
        self.note_tail(body);
        self.visit_block(body);
        self.function = outer;
        let name = std::mem::replace(&mut self.aliases.scope, outer_scope);
        self.aliases.bodies.push((name, first_site..self.sites.len()));
    }

    /// Tells one of the file's own functions which line calls it. This adds no note.
    pub(super) fn pass_call_line(&mut self, call: &Expr, function: &Ident) {
        let name = function.to_string();
        if !self.summary.functions.contains_key(&name) || self.summary.constant.contains(&name) {
            return;
        }
        let line = line(function);
        let start =
            format!("::harness::record::after_call(::harness::record::swap_call_line({line}), ");
        let whole = self.bytes_of_call(call);
        self.edits.wrap(whole, start, ")".to_owned());
        self.call_lines.push((name, line));
    }

    /// As [`bytes`], which reads all of a call, and so would read a long chain of calls again for
    /// each link. The links all start at the same byte, so that is looked up only once.
    fn bytes_of_call(&mut self, call: &Expr) -> Range<usize> {
        let end_of = |link: &ExprMethodCall| bytes(&link.paren_token.span.close()).end;
        match call {
            Expr::Call(call) => bytes(&call.func).start..bytes(&call.paren_token.span.close()).end,
            Expr::MethodCall(last) => {
                if !self.chain_starts.contains_key(&end_of(last)) {
                    let (start, mut rest) = (bytes(call).start, call);
                    while let Expr::MethodCall(link) = rest {
                        self.chain_starts.insert(end_of(link), start);
                        rest = &link.receiver;
                    }
                }
                self.chain_starts[&end_of(last)]..end_of(last)
            }
            _ => bytes(call),
        }
    }

    /// For each function's entry and each line that may call it, the same site on that line.
    pub(super) fn call_sites(&self) -> HashMap<(usize, u32), Site> {
        let mut entries: HashMap<&String, Vec<usize>> = HashMap::new();
        for (number, site) in self.sites.iter().enumerate() {
            if site.action == Action::Call {
                entries.entry(&site.name).or_default().push(number);
            }
        }
        let mut sites = HashMap::new();
        for (name, line) in &self.call_lines {
            for &number in entries.get(name).into_iter().flatten().take(MOST_WITH_ONE_NAME) {
                let site = self.site(*line, Action::Call, name, self.sites[number].form.clone());
                sites.insert((number, *line), Site { is_at_caller: true, ..site });
            }
        }
        sites
    }

    /// The type on one line, if a `let` can have it.
    fn result_type(&self, signature: &Signature) -> Option<String> {
        let ReturnType::Type(_, written) = &signature.output else { return None };
        let text = self.source[bytes(written)].parse::<TokenStream>().ok()?.to_string();
        if text == "!" || text.contains("impl ") { None } else { Some(text) }
    }

    fn note_tail(&mut self, block: &Block) {
        if let Some(Stmt::Expr(tail, None)) = block.stmts.last() {
            self.note_result(tail);
        }
    }

    /// Goes into branches, so that the note has the line that gave the result.
    pub(super) fn note_result(&mut self, result: &Expr) {
        let Some(CurrentFunction { name, result_type }) = self.function.clone() else { return };
        match result {
            Expr::If(syn::ExprIf { then_branch, else_branch: Some((_, otherwise)), .. }) => {
                self.note_tail(then_branch);
                self.note_result(otherwise);
            }
            Expr::Match(choice) => {
                for arm in &choice.arms {
                    self.note_result(&arm.body);
                }
            }
            Expr::Block(inner) if inner.label.is_none() => self.note_tail(&inner.block),
            Expr::Return(_) => {}
            _ => {
                let site = self.site(line(result), Action::Return, &name, String::new());
                let note = self.note(site, &["__result".to_owned()]);
                self.edits.wrap(
                    bytes(result),
                    format!("{{ let __result: {result_type} = "),
                    format!("; {note} ::core::mem::forget(__leaving); __result }}"),
                );
            }
        }
    }
}

/// What is borrowed is nearly always the input or a table, which is long and the same in every
/// call.
fn is_borrowed_table(parameter: &Type) -> bool {
    let Type::Reference(borrowed) = parameter else { return false };
    borrowed.mutability.is_some() || !matches!(*borrowed.elem, Type::Tuple(_))
}
