//! Guesses what each name holds, from the way that the file uses it. A wrong guess does no harm:
//! the compiler then refuses the change.

use std::collections::{BTreeMap, BTreeSet};

use puzzles::words::{GRIDS, MOVES, NUMBER_IN_A_CELL, POSITION};
use syn::visit::{self, Visit};
use syn::{Expr, Pat, UnOp};

use crate::mender::syntax::*;

pub const NUMBER_TYPES: [&str; 11] =
    ["i64", "usize", "i32", "u32", "u64", "isize", "i8", "u8", "i16", "u16", "i128"];
/// Methods that take a number, and give one.
pub const NUMBER_METHODS: [&str; 11] = [
    "abs",
    "abs_diff",
    "unsigned_abs",
    "rem_euclid",
    "saturating_add",
    "saturating_sub",
    "wrapping_add",
    "wrapping_sub",
    "wrapping_add_signed",
    "saturating_add_signed",
    "pow",
];

/// A number that is read from a grid or a table, such as `grid.weight(row, col)`.
pub struct Lookup {
    pub text: String,
    /// Those that it reads, the grid first.
    pub variables: Vec<String>,
}

#[derive(Default)]
pub struct Names<'a> {
    source: &'a str,
    /// The terms that seem to be whole numbers.
    pub numbers: BTreeSet<String>,
    /// The fields that are read anywhere.
    pub fields: BTreeSet<String>,
    /// The constants that a program can hold changes for.
    pub constants: BTreeSet<String>,
    /// Whether the file lets something other than a number be an index.
    pub has_own_index: bool,
    pub lookups: Vec<Lookup>,
    /// As `table_of` writes them.
    number_tables: BTreeSet<String>,
    /// For each struct, its fields that are numbers.
    structs: Vec<Vec<String>>,
    /// The functions that return a number.
    number_functions: BTreeSet<String>,
    /// For each function, which of its parameters are numbers.
    parameters: BTreeMap<String, Vec<bool>>,
    /// For each term: its type, and the fields and methods that it is used with.
    uses: BTreeMap<String, BTreeSet<String>>,
}

impl<'a> Names<'a> {
    pub fn of(source: &'a str, file: &syn::File) -> Names<'a> {
        let has_own_index = source.contains("impl Index<");
        let mut names = Names { source, has_own_index, ..Names::default() };
        // A second look follows `let b = a;` to an `a` that was only later seen to be a number.
        names.visit_file(file);
        names.visit_file(file);
        names
    }

    pub fn is_number(&self, expr: &Expr) -> bool {
        if term_of(expr).is_some_and(|term| self.numbers.contains(&term))
            || table_of(expr).is_some_and(|table| self.number_tables.contains(&table))
        {
            return true;
        }
        match expr {
            Expr::Paren(inner) => self.is_number(&inner.expr),
            Expr::Field(field) => self.number_fields(&field.member).is_some(),
            Expr::Binary(both) => is_arithmetic(&both.op),
            Expr::Unary(unary) => matches!(unary.op, UnOp::Neg(_)),
            Expr::Cast(cast) => NUMBER_TYPES.contains(&&self.source[bytes_of(&cast.ty)]),
            Expr::Path(_) => last_word(expr).is_some_and(|word| word == "MAX" || word == "MIN"),
            Expr::MethodCall(call) => match call.method.to_string().as_str() {
                "rows" | "cols" | "len" | NUMBER_IN_A_CELL => true,
                "min" | "max" => {
                    call.args.iter().any(|it| self.is_number(it) || self.is_number(&call.receiver))
                }
                method => NUMBER_METHODS.contains(&method) || self.gives_number(&call.method),
            },
            Expr::Call(call) => last_word(&call.func).is_some_and(|it| self.gives_number(it)),
            _ => literal_of(expr).is_some(),
        }
    }

    /// Those of the struct that has this field as a number.
    fn number_fields(&self, member: &syn::Member) -> Option<&Vec<String>> {
        self.structs.iter().find(|fields| fields.contains(&member_name(member)))
    }

    pub fn gives_number(&self, function: &syn::Ident) -> bool {
        self.number_functions.contains(&function.to_string())
    }

    pub fn is_position(&self, term: &str) -> bool {
        self.uses.get(term).is_some_and(|uses| MOVES.iter().any(|&it| uses.contains(it)))
    }

    /// The other terms that are used as this one is, and so may have its type.
    pub fn like(&self, term: &str) -> Vec<&str> {
        let Some(own_uses) = self.uses.get(term) else { return Vec::new() };
        let mut others = Vec::new();
        for (other, uses) in &self.uses {
            if other != term && !uses.is_disjoint(own_uses) && !self.numbers.contains(other) {
                others.push(other.as_str());
            }
        }
        others
    }

    fn note_number(&mut self, expr: &Expr) {
        self.numbers.extend(term_of(without_brackets(expr)));
        self.number_tables.extend(table_of(without_brackets(expr)));
    }

    fn note_arguments<'e>(
        &mut self,
        function: &syn::Ident,
        arguments: impl Iterator<Item = &'e Expr>,
    ) {
        let are_numbers = self.parameters.get(&function.to_string()).cloned().unwrap_or_default();
        for (argument, is_number) in arguments.zip(are_numbers) {
            if is_number {
                self.note_number(argument);
            }
        }
    }

    fn note_lookup(&mut self, expr: &Expr) {
        let text = &self.source[bytes_of(expr)];
        if self.lookups.iter().any(|known| known.text == text) {
            return;
        }
        let mut variables = Vec::new();
        for word in text.split(|letter: char| !letter.is_alphanumeric() && !"_.".contains(letter)) {
            if word.starts_with(char::is_alphabetic) && word != "as" && word != "usize" {
                variables.push(word.trim_end_matches(&format!(".{NUMBER_IN_A_CELL}")).to_owned());
            }
        }
        self.lookups.push(Lookup { text: text.to_owned(), variables });
    }

    fn note_use(&mut self, term: Option<String>, how: String) {
        if let Some(term) = term {
            self.uses.entry(term).or_default().insert(how);
        }
    }

    fn note_type(&mut self, name: String, written: &syn::Type) {
        let written = &self.source[bytes_of(written)];
        if NUMBER_TYPES.contains(&written) {
            self.numbers.insert(name);
            return;
        }
        if GRIDS.iter().any(|grid| written.ends_with(grid.name)) {
            self.numbers.extend([format!("{name}.rows()"), format!("{name}.cols()")]);
        } else if written.ends_with(POSITION) {
            self.numbers.extend([format!("{name}.x"), format!("{name}.y")]);
            self.note_use(Some(name.clone()), MOVES[0].to_owned());
        }
        self.note_use(Some(name), written.to_owned());
    }

    fn note_binding(&mut self, pattern: &Pat, value: &Expr) {
        match (pattern, value) {
            (Pat::Ident(name), _) if self.is_number(value) => {
                self.numbers.insert(name.ident.to_string());
            }
            (Pat::Ident(name), _) => {
                let name = name.ident.to_string();
                let how = match variable_in(value) {
                    Some(other) => {
                        self.note_use(Some(other.clone()), format!("like {other}"));
                        format!("like {other}")
                    }
                    None if matches!(value, Expr::Binary(_)) => "bool".to_owned(),
                    None if matches!(value, Expr::Tuple(_)) => "a tuple".to_owned(),
                    None => return,
                };
                self.note_use(Some(name), how);
            }
            (Pat::Tuple(names), Expr::Tuple(values)) => {
                for (name, value) in names.elems.iter().zip(&values.elems) {
                    self.note_binding(name, value);
                }
            }
            _ => {}
        }
    }

    /// `before = now.clone()` shows two lists that are easy to mix up.
    fn note_exchange(&mut self, one: &Expr, other: &Expr) {
        if let (Some(one), Some(other)) = (variable_in(one), variable_in(other)) {
            self.note_use(Some(other), format!("like {one}"));
            self.note_use(Some(one.clone()), format!("like {one}"));
        }
    }

    /// If one of the two is a number, so is the other.
    fn note_same_type(&mut self, one: &Expr, other: &Expr) {
        if self.is_number(one) || self.is_number(other) {
            self.note_number(one);
            self.note_number(other);
        }
    }
}

impl<'ast> Visit<'ast> for Names<'_> {
    fn visit_expr(&mut self, expr: &'ast Expr) {
        match expr {
            Expr::Binary(both) if is_arithmetic(&both.op) || is_ordering(&both.op) => {
                self.note_number(&both.left);
                self.note_number(&both.right);
            }
            Expr::Binary(both) if is_assigning(&both.op) => self.note_number(&both.right),
            Expr::Assign(both) => {
                self.note_same_type(&both.left, &both.right);
                self.note_exchange(&both.left, &both.right);
            }
            Expr::Cast(cast) => self.note_number(&cast.expr),
            Expr::Range(range) => {
                for end in range.start.iter().chain(&range.end) {
                    self.note_number(end);
                }
            }
            Expr::Index(index) => {
                if !self.has_own_index {
                    self.note_number(&index.index);
                }
                let table = term_of(&index.expr).unwrap_or_default();
                self.note_use(variable_in(&index.index), format!("a key of {table}"));
                if self.is_number(expr) {
                    self.note_lookup(expr);
                }
            }
            Expr::If(choice) => self.note_use(term_of(&choice.cond), "bool".to_owned()),
            Expr::Field(field) => {
                self.fields.insert(member_name(&field.member));
                if let (Some(base), Some(fields)) =
                    (term_of(&field.base), self.number_fields(&field.member))
                {
                    let terms: Vec<String> =
                        fields.iter().map(|it| format!("{base}.{it}")).collect();
                    self.numbers.extend(terms);
                }
                self.note_use(term_of(&field.base), member_name(&field.member));
            }
            Expr::MethodCall(call) => {
                let method = call.method.to_string();
                self.note_arguments(&call.method, call.args.iter());
                if method == NUMBER_IN_A_CELL && call.args.len() == 2 {
                    self.note_lookup(expr);
                }
                if GRIDS.iter().any(|grid| grid.cell == method) {
                    for argument in &call.args {
                        self.note_number(argument);
                    }
                }
                if let ("min" | "max", Some(other)) = (method.as_str(), call.args.first()) {
                    self.note_same_type(&call.receiver, other);
                }
                if NUMBER_METHODS.contains(&method.as_str()) || method.starts_with("checked_") {
                    self.note_number(&call.receiver);
                }
                if method.starts_with("push")
                    && let Some(item) = call.args.first()
                {
                    self.note_use(term_of(item), "an item".to_owned());
                }
                if method.starts_with("push") {
                    self.note_use(term_of(&call.receiver), "a list".to_owned());
                } else if MOVES.contains(&method.as_str()) {
                    self.note_use(term_of(&call.receiver), method);
                }
            }
            Expr::Call(call) => {
                if let Some(function) = last_word(&call.func) {
                    self.note_arguments(function, call.args.iter());
                    if function == "swap" && call.args.len() == 2 {
                        self.note_exchange(&call.args[0], &call.args[1]);
                    }
                }
            }
            Expr::ForLoop(each) if matches!(without_brackets(&each.expr), Expr::Range(_)) => {
                if let Pat::Ident(name) = &*each.pat {
                    self.numbers.insert(name.ident.to_string());
                }
            }
            _ => {}
        }
        if let Expr::Binary(both) = expr {
            self.note_same_type(&both.left, &both.right);
        }
        visit::visit_expr(self, expr);
    }

    fn visit_local(&mut self, local: &'ast syn::Local) {
        if let Some(init) = &local.init {
            self.note_binding(&local.pat, &init.expr);
        }
        visit::visit_local(self, local);
    }

    fn visit_signature(&mut self, signature: &'ast syn::Signature) {
        let mut are_numbers = Vec::new();
        for input in &signature.inputs {
            if let syn::FnArg::Typed(typed) = input {
                are_numbers.push(NUMBER_TYPES.contains(&&self.source[bytes_of(&typed.ty)]));
            }
        }
        if let syn::ReturnType::Type(_, result) = &signature.output
            && NUMBER_TYPES.contains(&&self.source[bytes_of(result)])
        {
            self.number_functions.insert(signature.ident.to_string());
        }
        self.parameters.insert(signature.ident.to_string(), are_numbers);
        visit::visit_signature(self, signature);
    }

    fn visit_pat_type(&mut self, typed: &'ast syn::PatType) {
        if let Pat::Ident(name) = &*typed.pat {
            self.note_type(name.ident.to_string(), &typed.ty);
        }
    }

    fn visit_item_struct(&mut self, definition: &'ast syn::ItemStruct) {
        let mut numbers = Vec::new();
        for field in &definition.fields {
            if NUMBER_TYPES.contains(&&self.source[bytes_of(&field.ty)]) {
                numbers.extend(field.ident.as_ref().map(ToString::to_string));
            }
        }
        self.structs.push(numbers);
    }

    fn visit_item_const(&mut self, constant: &'ast syn::ItemConst) {
        self.note_type(constant.ident.to_string(), &constant.ty);
        if !self.source[bytes_of(&constant.ty)].contains('&') {
            self.constants.insert(constant.ident.to_string());
        }
    }

    fn visit_item_mod(&mut self, module: &'ast syn::ItemMod) {
        if !is_for_tests(&module.attrs) {
            visit::visit_item_mod(self, module);
        }
    }
}
