//! Visits every expression and statement of a file, and lets the rules look at each.

use std::mem;

use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Pat, Stmt};

use crate::mender::list::{ChangeList, Constant, Host, Variable};
use crate::mender::names::{NUMBER_METHODS, Names};
use crate::mender::rules::numbers::Surroundings;
use crate::mender::rules::{self, numbers};
use crate::mender::syntax::*;

/// What the code around an expression wants of it.
#[derive(Clone, Copy, PartialEq)]
enum WantedAs {
    Value,
    Number,
    /// It is written to or borrowed, or its exact type matters. Its parent hosts its changes.
    Place,
}

pub fn list<'a>(source: &'a str, file: &syn::File) -> ChangeList<'a> {
    let mut list = ChangeList::new(source, Names::of(source, file));
    list.visit_file(file);
    list
}

impl ChangeList<'_> {
    fn walk(&mut self, expr: &Expr, wanted: WantedAs, parent: Option<&Expr>) {
        let (outer_host, variables) = (self.host.clone(), self.scope.len());
        // What a borrow points at might not outlive an arm.
        if wanted != WantedAs::Place && !has_let(expr) && !matches!(expr, Expr::Reference(_)) {
            self.host = Host { bytes: bytes_of(expr), is_block: is_block(expr) };
        }
        if name_of(expr).is_some_and(|name| self.names.constants.contains(&name)) {
            let site = self.site(bytes_of(expr));
            self.sites[site].is_constant = true;
        }
        self.context = bytes_of(expr);
        rules::of_expression(self, expr, parent);
        if wanted == WantedAs::Number || wanted == WantedAs::Value && self.names.is_number(expr) {
            numbers::add(self, expr, Surroundings::in_expression(expr, parent));
        }
        let was_in_loop = self.is_in_loop;
        match expr {
            Expr::ForLoop(_) | Expr::While(_) | Expr::Loop(_) => self.is_in_loop = true,
            Expr::Closure(_) => self.is_in_loop = false,
            _ => {}
        }
        self.walk_parts(expr, wanted);

        self.is_in_loop = was_in_loop;
        self.host = outer_host;
        // What a condition binds is for the block after it.
        if !has_let(expr) {
            self.scope.truncate(variables);
        }
    }

    fn walk_parts(&mut self, expr: &Expr, wanted: WantedAs) {
        let parent = Some(expr);
        match expr {
            Expr::Paren(inner) => {
                let wanted = if wanted == WantedAs::Number { WantedAs::Value } else { wanted };
                self.walk(&inner.expr, wanted, parent);
            }
            Expr::Binary(both) => {
                let (left, right) = self.wanted_in(both);
                self.walk(&both.left, left, parent);
                self.walk(&both.right, right, parent);
            }
            Expr::Assign(both) => {
                self.walk(&both.left, WantedAs::Place, parent);
                self.walk(&both.right, WantedAs::Value, parent);
            }
            Expr::Index(index) => {
                self.walk(&index.expr, WantedAs::Place, parent);
                let wanted = match *index.index {
                    Expr::Range(_) | Expr::Reference(_) => WantedAs::Place,
                    _ if self.names.has_own_index => WantedAs::Value,
                    _ => WantedAs::Number,
                };
                self.walk(&index.index, wanted, parent);
            }
            Expr::Return(leave) => {
                if let Some(result) = &leave.expr {
                    self.walk(
                        result,
                        if self.returns_number { WantedAs::Number } else { WantedAs::Value },
                        parent,
                    );
                }
            }
            Expr::Field(field) => self.walk(&field.base, WantedAs::Place, parent),
            Expr::Reference(borrow) => self.walk(&borrow.expr, WantedAs::Place, parent),
            Expr::Unary(unary) if matches!(unary.op, syn::UnOp::Deref(_)) => {
                self.walk(&unary.expr, WantedAs::Place, parent);
            }
            Expr::Unary(unary) => self.walk(&unary.expr, WantedAs::Value, parent),
            // Wrapped in a call, a literal would no longer take its type from the cast.
            Expr::Cast(cast) if literal_of(&cast.expr).is_some() => {}
            Expr::Cast(cast) => self.walk(&cast.expr, WantedAs::Value, parent),
            Expr::Range(range) => {
                for end in range.start.iter().chain(&range.end) {
                    self.walk(end, WantedAs::Number, parent);
                }
            }
            Expr::MethodCall(call) => {
                let method = call.method.to_string();
                let takes_number = NUMBER_METHODS.contains(&method.as_str())
                    || self.names.is_number(&call.receiver);
                self.walk(
                    &call.receiver,
                    if takes_number { WantedAs::Number } else { WantedAs::Place },
                    parent,
                );
                self.walk_values(&call.args, expr);
            }
            Expr::Call(call) => self.walk_values(&call.args, expr),
            Expr::Tuple(tuple) => self.walk_values(&tuple.elems, expr),
            Expr::Array(array) => self.walk_values(&array.elems, expr),
            Expr::Repeat(array) => self.walk(&array.expr, WantedAs::Value, parent),
            Expr::Macro(_) => match inside_vec(expr) {
                Some(Expr::Array(array)) => self.walk_values(&array.elems, expr),
                Some(Expr::Repeat(array)) => self.walk_values([&*array.expr, &*array.len], expr),
                _ => {}
            },
            Expr::Struct(literal) => {
                for field in &literal.fields {
                    if field.colon_token.is_some() {
                        self.walk(&field.expr, WantedAs::Value, parent);
                    } else if self.names.is_number(&field.expr) {
                        numbers::add(self, &field.expr, Surroundings::as_field(&field.expr, expr));
                    }
                }
            }
            Expr::Let(binding) => {
                self.walk(&binding.expr, WantedAs::Value, parent);
                self.visit_pat(&binding.pat);
            }
            Expr::If(choice) => {
                let variables = self.scope.len();
                self.walk(&choice.cond, WantedAs::Value, parent);
                self.visit_block(&choice.then_branch);
                self.scope.truncate(variables);
                if let Some((_, otherwise)) = &choice.else_branch {
                    self.walk(otherwise, WantedAs::Value, parent);
                }
            }
            Expr::While(repeat) => {
                self.walk(&repeat.cond, WantedAs::Value, parent);
                self.visit_block(&repeat.body);
            }
            Expr::ForLoop(each) => {
                self.walk(&each.expr, WantedAs::Place, parent);
                self.visit_pat(&each.pat);
                self.visit_block(&each.body);
            }
            Expr::Closure(closure) => self.walk_closure(closure),
            Expr::Const(_) => {}
            _ => visit::visit_expr(self, expr),
        }
    }

    fn walk_values<'e>(&mut self, values: impl IntoIterator<Item = &'e Expr>, parent: &Expr) {
        for value in values {
            self.walk(value, WantedAs::Value, Some(parent));
        }
    }

    fn wanted_in(&self, both: &syn::ExprBinary) -> (WantedAs, WantedAs) {
        let has_number = self.names.is_number(&both.left) || self.names.is_number(&both.right);
        if is_assigning(&both.op) {
            (WantedAs::Place, WantedAs::Number)
        } else if is_arithmetic(&both.op) || has_number {
            (WantedAs::Number, WantedAs::Number)
        } else if is_ordering(&both.op) || matches!(both.op, BinOp::Eq(_) | BinOp::Ne(_)) {
            // A comparison only borrows its two sides.
            (WantedAs::Place, WantedAs::Place)
        } else {
            (WantedAs::Value, WantedAs::Value)
        }
    }

    /// A closure that read a mutable variable would keep it borrowed.
    fn walk_closure(&mut self, closure: &syn::ExprClosure) {
        let were_readable: Vec<bool> = self.scope.iter().map(|it| it.is_readable).collect();
        for variable in &mut self.scope {
            variable.is_readable &= !variable.is_mutable;
        }
        for input in &closure.inputs {
            self.visit_pat(input);
        }
        if let Expr::Block(body) = &*closure.body {
            self.visit_block(&body.block);
        } else {
            self.walk(&closure.body, WantedAs::Value, None);
        }
        for (variable, was_readable) in self.scope.iter_mut().zip(were_readable) {
            variable.is_readable = was_readable;
        }
    }

    fn walk_function(&mut self, signature: &syn::Signature, body: &syn::Block) {
        if signature.constness.is_some() || signature.ident == "main" {
            return;
        }
        let outer_scope = mem::take(&mut self.scope);
        for input in &signature.inputs {
            match input {
                syn::FnArg::Typed(typed) => self.visit_pat(&typed.pat),
                syn::FnArg::Receiver(_) => self.declare("self".to_owned(), false),
            }
        }
        self.returns_number = self.names.gives_number(&signature.ident);
        self.visit_block(body);
        self.returns_number = false;
        self.scope = outer_scope;
    }

    fn declare(&mut self, name: String, is_mutable: bool) {
        self.scope.push(Variable { name, is_mutable, has_value: true, is_readable: true });
    }
}

impl<'ast> Visit<'ast> for ChangeList<'_> {
    fn visit_expr(&mut self, expr: &'ast Expr) {
        self.walk(expr, WantedAs::Value, None);
    }

    fn visit_block(&mut self, block: &'ast syn::Block) {
        let variables = self.scope.len();
        for statement in &block.stmts {
            let outer_host = self.host.clone();
            self.host = Host { bytes: bytes_of(statement), is_block: true };
            self.context = bytes_of(statement);
            rules::statements::add(self, statement);
            self.host = outer_host;
            match statement {
                Stmt::Local(local) => self.visit_local(local),
                _ => visit::visit_stmt(self, statement),
            }
        }
        self.scope.truncate(variables);
    }

    fn visit_local(&mut self, local: &'ast syn::Local) {
        if let Some(init) = &local.init {
            let was_in_let = mem::replace(&mut self.is_in_let, true);
            self.visit_local_init(init);
            self.is_in_let = was_in_let;
        }
        let variables = self.scope.len();
        self.visit_pat(&local.pat);
        for variable in &mut self.scope[variables..] {
            variable.has_value = local.init.is_some();
            variable.is_readable = variable.has_value;
        }
    }

    fn visit_local_init(&mut self, init: &'ast syn::LocalInit) {
        self.walk(&init.expr, WantedAs::Value, None);
        if let Some((_, otherwise)) = &init.diverge {
            self.walk_parts(otherwise, WantedAs::Value);
        }
    }

    fn visit_arm(&mut self, arm: &'ast syn::Arm) {
        let variables = self.scope.len();
        visit::visit_arm(self, arm);
        self.scope.truncate(variables);
    }

    fn visit_pat(&mut self, pattern: &'ast Pat) {
        match pattern {
            Pat::Ident(name) => self.declare(name.ident.to_string(), name.mutability.is_some()),
            Pat::Type(typed) => self.visit_pat(&typed.pat),
            Pat::Range(_) => {}
            _ => visit::visit_pat(self, pattern),
        }
    }

    fn visit_item(&mut self, item: &'ast syn::Item) {
        match item {
            syn::Item::Fn(function) if !is_for_tests(&function.attrs) => {
                self.walk_function(&function.sig, &function.block);
            }
            syn::Item::Impl(block) if !is_for_tests(&block.attrs) => {
                for item in &block.items {
                    if let syn::ImplItem::Fn(method) = item {
                        self.walk_function(&method.sig, &method.block);
                    }
                }
            }
            syn::Item::Mod(module) if !is_for_tests(&module.attrs) => {
                for item in module.content.iter().flat_map(|(_, items)| items) {
                    self.visit_item(item);
                }
            }
            syn::Item::Const(constant) => {
                let name = constant.ident.to_string();
                if self.names.constants.contains(&name) {
                    let written_type = self.text(&constant.ty).to_owned();
                    let value = bytes_of(&constant.expr);
                    self.constants.push(Constant { name, written_type, value });
                    let outer_scope = mem::take(&mut self.scope);
                    self.visit_expr(&constant.expr);
                    self.scope = outer_scope;
                }
            }
            _ => {}
        }
    }

    fn visit_attribute(&mut self, _: &'ast syn::Attribute) {}

    fn visit_type(&mut self, _: &'ast syn::Type) {}

    fn visit_path(&mut self, _: &'ast syn::Path) {}
}
