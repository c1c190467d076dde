//! Nothing can be written into a `const fn`, so a copy that is rewritten has none where it can.

use std::collections::HashSet;
use std::ops::Range;

use syn::Expr;
use syn::visit::{self, Visit};

use crate::parse::with_syntax_tree;

/// Every byte keeps its place. If a constant calls any of the functions, they all stay as they are.
pub fn without_const_functions(source: &str) -> String {
    let mut plain = source.to_owned();
    let words = with_syntax_tree(source, |file| {
        let mut finder = Finder::default();
        finder.visit_file(file);
        if finder.functions.is_disjoint(&finder.needed) { finder.words } else { Vec::new() }
    });
    for word in words.unwrap_or_default() {
        plain.replace_range(word, "     ");
    }
    plain
}

#[derive(Default)]
struct Finder {
    /// The name of each `const fn`, and the place of its `const`.
    functions: HashSet<String>,
    words: Vec<Range<usize>>,
    /// The names in the values that the compiler must work out.
    needed: HashSet<String>,
    is_in_a_constant: bool,
}

impl Finder {
    fn visit_constant(&mut self, value: &Expr) {
        let before = std::mem::replace(&mut self.is_in_a_constant, true);
        self.visit_expr(value);
        self.is_in_a_constant = before;
    }
}

impl<'ast> Visit<'ast> for Finder {
    fn visit_signature(&mut self, signature: &'ast syn::Signature) {
        if let Some(word) = signature.constness {
            self.functions.insert(signature.ident.to_string());
            self.words.push(word.span.byte_range());
        }
        visit::visit_signature(self, signature);
    }

    fn visit_ident(&mut self, name: &'ast syn::Ident) {
        if self.is_in_a_constant {
            self.needed.insert(name.to_string());
        }
    }

    fn visit_item_const(&mut self, item: &'ast syn::ItemConst) {
        self.visit_constant(&item.expr);
    }

    fn visit_impl_item_const(&mut self, item: &'ast syn::ImplItemConst) {
        self.visit_constant(&item.expr);
    }

    fn visit_item_static(&mut self, item: &'ast syn::ItemStatic) {
        self.visit_constant(&item.expr);
    }

    fn visit_type_array(&mut self, array: &'ast syn::TypeArray) {
        self.visit_type(&array.elem);
        self.visit_constant(&array.len);
    }

    fn visit_expr_repeat(&mut self, array: &'ast syn::ExprRepeat) {
        self.visit_expr(&array.expr);
        self.visit_constant(&array.len);
    }
}

#[cfg(test)]
mod tests {
    #[rstest::rstest]
    #[case("fn g() { one(); }", false)]
    #[case("const N: usize = one();", true)]
    #[case("fn g() { [0; one() + 1]; }", true)]
    #[case("fn g(_: [u8; one()]) {}", true)]
    fn a_function_stays_const_if_a_constant_needs_it(#[case] rest: &str, #[case] stays: bool) {
        let source = format!("const fn one() -> usize {{ 1 }} {rest}");
        assert_eq!(super::without_const_functions(&source).starts_with("const"), stays);
    }
}
