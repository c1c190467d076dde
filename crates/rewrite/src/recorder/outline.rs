//! The shape of a source, and the facts about it that need no knowledge of the problem. They choose
//! a line to point at, and never a mark.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, ReturnType, Stmt};

use super::place::Place;
use super::summary::last_name;
use crate::mender::syntax::is_assigning;

pub type Lines = RangeInclusive<u32>;

#[derive(Default)]
pub struct Outline {
    text: Vec<String>,
    /// In each of these, an outer one comes before those inside it.
    pub loops: Vec<Loop>,
    branches: Vec<Lines>,
    statements: Vec<Lines>,
    functions: Vec<Lines>,
    /// Each statement that only calls a function of the file, and so throws its result away.
    pub dropped_results: Vec<u32>,
    /// The functions that are written to call themselves.
    pub recursive: HashSet<String>,
    /// Each table's name, with a line that reads a part of it.
    reads: Vec<(String, u32)>,
    writes: Vec<(String, u32)>,
    /// The variables that may also change where no note sees it, as through `iter_mut`.
    partly_seen: HashSet<String>,
}

pub struct Loop {
    pub lines: Lines,
    /// A `for` ends by itself.
    pub is_for: bool,
}

impl Outline {
    pub(super) fn of(source: &str, file: &syn::File, partly_seen: HashSet<String>) -> Outline {
        let mut reader = Reader::default();
        reader.visit_file(file);
        let Reader { mut outline, with_results, bare_calls, .. } = reader;
        outline.partly_seen = partly_seen;
        outline.text = source.lines().map(String::from).collect();
        for (function, line) in bare_calls {
            if with_results.contains(&function) {
                outline.dropped_results.push(line);
            }
        }
        outline
    }

    /// Whether every change to this variable is noted, as far as the source shows.
    pub fn sees_all_of(&self, name: &str) -> bool {
        !self.partly_seen.contains(name)
    }

    /// A line without its comment.
    pub fn code(&self, line: u32) -> &str {
        let text = self.text.get((line as usize).wrapping_sub(1)).map_or("", String::as_str);
        text.split("//").next().unwrap_or(text)
    }

    pub fn has_word(&self, line: u32, word: &str) -> bool {
        let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
        self.code(line).split(is_gap).any(|found| found == word)
    }

    /// The first line that has any of these.
    pub fn line_with(&self, words: &[&str]) -> Option<u32> {
        (1..=self.text.len() as u32)
            .find(|&line| words.iter().any(|word| self.code(line).contains(word)))
    }

    pub fn starts_loop(&self, line: u32) -> bool {
        self.loops.iter().any(|it| *it.lines.start() == line)
    }

    /// The outermost first.
    pub fn loops_around(&self, line: u32) -> Vec<&Loop> {
        self.loops.iter().filter(|it| it.lines.contains(&line)).collect()
    }

    /// The innermost `if`.
    pub fn branch_around(&self, line: u32) -> Option<&Lines> {
        self.branches.iter().rfind(|lines| lines.contains(&line))
    }

    pub fn statement_around(&self, line: u32) -> Lines {
        let found = self.statements.iter().rfind(|lines| lines.contains(&line));
        found.cloned().unwrap_or(line..=line)
    }

    pub fn function_around(&self, line: u32) -> Lines {
        let found = self.functions.iter().rfind(|lines| lines.contains(&line));
        found.cloned().unwrap_or(line..=line)
    }

    /// A table that these lines read and never write, and where they read it.
    pub fn never_written(&self, within: &Lines) -> Option<&(String, u32)> {
        let is_written =
            |name: &str| self.writes.iter().any(|(it, _)| it == name) || !self.sees_all_of(name);
        self.reads.iter().find(|(name, line)| within.contains(line) && !is_written(name))
    }

    pub fn never_read(&self, within: &Lines) -> Vec<&(String, u32)> {
        let is_read =
            |name: &String| self.reads.iter().any(|(it, line)| it == name && within.contains(line));
        self.writes.iter().filter(|(name, line)| within.contains(line) && !is_read(name)).collect()
    }
}

#[derive(Default)]
struct Reader {
    outline: Outline,
    /// The one that is being read.
    function: String,
    with_results: HashSet<String>,
    bare_calls: Vec<(String, u32)>,
}

impl Reader {
    fn note_write(&mut self, place: &Expr) {
        let Some(Place { name, indices, .. }) = Place::of(place) else {
            return self.visit_expr(place);
        };
        self.outline.writes.push((name, first_line(place)));
        for index in indices {
            self.visit_expr(index);
        }
    }
}

impl<'ast> Visit<'ast> for Reader {
    fn visit_signature(&mut self, signature: &'ast syn::Signature) {
        if matches!(signature.output, ReturnType::Type(..)) {
            self.with_results.insert(signature.ident.to_string());
        }
    }

    fn visit_item_fn(&mut self, item: &'ast syn::ItemFn) {
        self.outline.functions.push(lines_of(item));
        let outer = std::mem::replace(&mut self.function, item.sig.ident.to_string());
        visit::visit_item_fn(self, item);
        self.function = outer;
    }

    fn visit_impl_item_fn(&mut self, item: &'ast syn::ImplItemFn) {
        self.outline.functions.push(lines_of(item));
        visit::visit_impl_item_fn(self, item);
    }

    fn visit_stmt(&mut self, statement: &'ast Stmt) {
        let lines = lines_of(statement);
        match statement {
            Stmt::Expr(Expr::Call(call), Some(_)) => {
                if let Expr::Path(function) = &*call.func {
                    self.bare_calls.push((last_name(&function.path), *lines.start()));
                }
            }
            Stmt::Expr(Expr::MethodCall(call), Some(_)) => {
                self.bare_calls.push((call.method.to_string(), *lines.start()))
            }
            _ => {}
        }
        self.outline.statements.push(lines);
        visit::visit_stmt(self, statement);
    }

    fn visit_expr(&mut self, expr: &'ast Expr) {
        match expr {
            Expr::ForLoop(_) | Expr::While(_) | Expr::Loop(_) => {
                let is_for = matches!(expr, Expr::ForLoop(_));
                self.outline.loops.push(Loop { lines: lines_of(expr), is_for });
            }
            Expr::Call(call) => {
                if matches!(&*call.func, Expr::Path(it) if it.path.is_ident(&self.function)) {
                    self.outline.recursive.insert(self.function.clone());
                }
            }
            Expr::If(_) => self.outline.branches.push(lines_of(expr)),
            Expr::Assign(both) => {
                self.note_write(&both.left);
                return self.visit_expr(&both.right);
            }
            Expr::Binary(both) if is_assigning(&both.op) => self.note_write(&both.left),
            Expr::Index(_) => {
                self.outline.reads.extend(Place::of(expr).map(|it| (it.name, first_line(expr))));
            }
            Expr::MethodCall(call) => {
                let table = Place::of(&call.receiver).map(|it| (it.name, first_line(&call.method)));
                match call.method.to_string().as_str() {
                    "get" | "contains" | "contains_key" => self.outline.reads.extend(table),
                    "insert" | "push" | "entry" => self.outline.writes.extend(table),
                    _ => {}
                }
            }
            _ => {}
        }
        visit::visit_expr(self, expr);
    }
}

fn first_line(node: &impl Spanned) -> u32 {
    node.span().start().line as u32
}

fn lines_of(node: &impl Spanned) -> Lines {
    let span = node.span();
    span.start().line as u32..=span.end().line as u32
}
