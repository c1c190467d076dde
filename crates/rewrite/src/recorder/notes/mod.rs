//! Walks a file, and writes a note in at each site.

mod aliases;
mod calls;
mod changes;
mod details;
mod unseen;

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Token};

use crate::edits::Edits;
use crate::recorder::extremes::Extremes;
use crate::recorder::summary::{FileSummary, bindings, last_name};
use crate::recorder::{Action, Outline, Script, Site};

struct Rewriter<'a> {
    source: &'a str,
    summary: FileSummary,
    extremes: Extremes,
    edits: Edits,
    sites: Vec<Site>,
    partly_seen: HashSet<String>,
    aliases: aliases::Aliases,
    /// The function whose `return`s these are, if its result is noted.
    function: Option<calls::CurrentFunction>,
    /// Each `let mut`: its variable, line and last byte.
    declarations: Vec<(String, u32, usize)>,
    /// Each call of one of the file's own functions: its name and its line.
    call_lines: Vec<(String, u32)>,
    /// Where a method call starts, by where it ends.
    chain_starts: HashMap<usize, usize>,
    has_details: bool,
    /// How many variables have been made up, so that each gets a name of its own.
    variables: usize,
}

pub fn write_into(source: &str, file: &syn::File, has_details: bool) -> Script {
    let mut rewriter = Rewriter {
        source,
        summary: FileSummary::of(file),
        extremes: Extremes::of(source),
        edits: Edits::default(),
        sites: Vec::new(),
        partly_seen: HashSet::new(),
        aliases: aliases::Aliases::default(),
        function: None,
        declarations: Vec::new(),
        call_lines: Vec::new(),
        chain_starts: HashMap::new(),
        has_details,
        variables: 0,
    };
    rewriter.visit_file(file);
    rewriter.resolve_aliases();
    rewriter.note_declarations();
    for start in rewriter.summary.derivable(source) {
        rewriter.edits.insert(start, "#[derive(Debug)] ".to_owned());
    }
    let call_sites = rewriter.call_sites();
    let Rewriter { edits, sites, partly_seen, extremes, .. } = rewriter;
    Script {
        text: edits.apply(source),
        sites,
        call_sites,
        extremes,
        has_details,
        outline: Outline::of(source, file, partly_seen),
    }
}

impl Rewriter<'_> {
    fn site(&self, line: u32, action: Action, name: &str, form: String) -> Site {
        Site {
            line,
            action,
            name: name.to_owned(),
            form,
            is_at_caller: false,
            extremes: self.extremes,
        }
    }

    /// Adds a site, and gives the statement that notes these values there.
    fn note(&mut self, site: Site, values: &[String]) -> String {
        let function = if site.action.is_detail() { "detail" } else { "note" };
        self.sites.push(site);
        let values: String = values.iter().map(|value| format!(", {value}")).collect();
        format!("::harness::gridwise_note!({function}, {}{values});", self.sites.len() - 1)
    }

    /// Runs `statement` once `expr` has its value, which it knows as `__value`.
    fn after(&mut self, expr: &Expr, statement: &str) {
        // Unlike a `let`, a `match` keeps the expression's temporaries alive.
        let ending = format!(") {{ __value => {{ {statement} __value }} }})");
        self.edits.wrap(bytes(expr), "(match (".to_owned(), ending);
    }

    /// Notes the first contents of each variable that turned out to be a table or a container.
    fn note_declarations(&mut self) {
        let changed = self.sites.iter().filter(|site| site.changes_a_part());
        let tables: HashSet<String> = changed.map(|site| site.name.clone()).collect();
        for (name, line, end) in std::mem::take(&mut self.declarations) {
            if tables.contains(&name) {
                let site = self.site(line, Action::Set, &name, name.clone());
                let note = self.note(site, &[name]);
                self.edits.insert(end, note);
            }
        }
    }
}

impl<'ast> Visit<'ast> for Rewriter<'_> {
    fn visit_item_fn(&mut self, item: &'ast syn::ItemFn) {
        self.note_function(&item.sig, &item.block);
    }

    fn visit_impl_item_fn(&mut self, item: &'ast syn::ImplItemFn) {
        self.note_function(&item.sig, &item.block);
    }

    fn visit_trait_item_fn(&mut self, item: &'ast syn::TraitItemFn) {
        if let Some(body) = &item.default {
            self.note_function(&item.sig, body);
        }
    }

    // What the compiler works out can note nothing.
    fn visit_item_const(&mut self, _: &'ast syn::ItemConst) {}
    fn visit_item_static(&mut self, _: &'ast syn::ItemStatic) {}
    fn visit_impl_item_const(&mut self, _: &'ast syn::ImplItemConst) {}
    fn visit_expr_const(&mut self, _: &'ast syn::ExprConst) {}
    fn visit_type(&mut self, _: &'ast syn::Type) {}

    fn visit_local(&mut self, local: &'ast syn::Local) {
        if let Some(init) = &local.init {
            self.find_unseen_binding(&local.pat, &init.expr);
        }
        if local.init.is_some() && local.attrs.is_empty() {
            for binding in bindings(&local.pat).iter().filter(|it| it.mutability.is_some()) {
                self.declarations.push((binding.ident.to_string(), line(local), bytes(local).end));
            }
        }
        if local.init.is_some() && local.attrs.is_empty() {
            self.note_bindings(&local.pat, bytes(local).end);
        }
        visit::visit_local(self, local);
    }

    fn visit_expr(&mut self, expr: &'ast Expr) {
        self.find_unseen(expr);
        self.note_details(expr);
        match expr {
            // Its length is worked out by the compiler.
            Expr::Repeat(array) => return self.visit_expr(&array.expr),
            Expr::Assign(assignment) => self.note_assignment(expr, &assignment.left, None),
            Expr::Binary(binary) if assigns(binary.op) => {
                let is_sum = matches!(binary.op, BinOp::AddAssign(_));
                self.note_assignment(expr, &binary.left, is_sum.then_some(&*binary.right));
            }
            Expr::MethodCall(call) => {
                self.note_method(expr, call);
                self.pass_call_line(expr, &call.method);
            }
            Expr::Call(call) => {
                if let Expr::Path(function) = &*call.func
                    && let Some(name) = function.path.segments.last()
                {
                    self.pass_call_line(expr, &name.ident);
                }
                return self.note_borrowing_call(expr, call);
            }
            Expr::Return(syn::ExprReturn { expr: Some(result), .. }) => self.note_result(result),
            Expr::Closure(_) | Expr::Async(_) => {
                let outer = self.function.take();
                visit::visit_expr(self, expr);
                self.function = outer;
                return;
            }
            _ => {}
        }
        visit::visit_expr(self, expr);
    }

    /// A macro may read its arguments in any way, so only its blocks are rewritten. `vec!` is
    /// known to work out each item once.
    fn visit_macro(&mut self, call: &'ast syn::Macro) {
        let name = last_name(&call.path);
        let is_own = name == "macro_rules" || self.summary.macros.contains(&name);
        let Ok(arguments) = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated)
        else {
            return self.find_unseen_in_macro(&call.tokens.to_string(), is_own);
        };
        for argument in &arguments {
            match argument {
                Expr::Block(block) => self.visit_block(&block.block),
                _ if name == "vec" && !is_own => self.visit_expr(argument),
                _ => self.find_unseen_in_macro(&self.source[bytes(argument)], is_own),
            }
        }
    }
}

fn assigns(operator: BinOp) -> bool {
    use BinOp::*;
    matches!(operator, AddAssign(_) | SubAssign(_) | MulAssign(_) | DivAssign(_) | RemAssign(_))
        || matches!(operator, BitXorAssign(_) | BitAndAssign(_) | BitOrAssign(_))
        || matches!(operator, ShlAssign(_) | ShrAssign(_))
}

fn bytes(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}

fn line(node: &impl Spanned) -> u32 {
    node.span().start().line as u32
}
