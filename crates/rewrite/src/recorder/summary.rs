//! What the rewriting must know of the whole file before it starts.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, Meta};

#[derive(Default)]
pub struct FileSummary {
    /// Each function's parameters after `self`, with the names of those that are `&mut`.
    pub functions: HashMap<String, Vec<Option<String>>>,
    /// Those whose result may keep an argument borrowed.
    pub borrowing: HashSet<String>,
    /// Those that are `const`, which may be called where nothing can be noted.
    pub constant: HashSet<String>,
    /// Those that take `&mut self`.
    pub changing_methods: HashSet<String>,
    /// The macros that the file defines.
    pub macros: HashSet<String>,
    /// The types with a `Debug` written by hand.
    debugged: HashSet<String>,
    /// The structs and enums that derive no `Debug`, and where they are.
    plain_types: Vec<(String, Range<usize>)>,
}

impl FileSummary {
    pub fn of(file: &syn::File) -> FileSummary {
        let mut summary = FileSummary::default();
        summary.visit_file(file);
        summary
    }

    /// Where each type starts that lacks `Debug` and can derive it.
    pub fn derivable(&self, source: &str) -> Vec<usize> {
        let types: Vec<_> =
            self.plain_types.iter().filter(|(name, _)| !self.debugged.contains(name)).collect();
        // For each word, the types that have it in their text.
        let mut holders: HashMap<&str, Vec<&str>> = HashMap::new();
        for (name, bytes) in &types {
            let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
            for word in source[bytes.clone()].split(is_gap) {
                holders.entry(word).or_default().push(name);
            }
        }
        // A trait object has no `Debug`, so nor has a type that holds one, and so on.
        let (mut without_debug, mut pending) = (HashSet::new(), vec!["dyn"]);
        while let Some(word) = pending.pop() {
            without_debug.insert(word);
            pending.extend(holders.remove(word).unwrap_or_default());
        }
        let derivable = types.iter().filter(|(name, _)| !without_debug.contains(name.as_str()));
        derivable.map(|(_, bytes)| bytes.start).collect()
    }

    fn add_type(&mut self, name: &Ident, attributes: &[Attribute], item: &impl Spanned) {
        let derives_debug = attributes.iter().any(|attribute| {
            matches!(&attribute.meta, Meta::List(list) if list.tokens.to_string().contains("Debug"))
        });
        if !derives_debug {
            self.plain_types.push((name.to_string(), item.span().byte_range()));
        }
    }
}

impl Visit<'_> for FileSummary {
    fn visit_signature(&mut self, signature: &syn::Signature) {
        let mut parameters = Vec::new();
        for input in &signature.inputs {
            let syn::FnArg::Typed(input) = input else { continue };
            let is_borrowed =
                matches!(&*input.ty, syn::Type::Reference(it) if it.mutability.is_some());
            let binding = if is_borrowed { bindings(&input.pat).pop() } else { None };
            parameters.push(binding.map(|binding| binding.ident.to_string()));
        }
        self.functions.insert(signature.ident.to_string(), parameters);
        if signature.constness.is_some() {
            self.constant.insert(signature.ident.to_string());
        }
        let receiver = signature.receiver().and_then(|it| it.span().source_text());
        if receiver.is_some_and(|text| text.contains("mut")) {
            self.changing_methods.insert(signature.ident.to_string());
        }
        let result = signature.output.span().source_text().unwrap_or_default();
        if result.contains(['&', '\'']) || result.contains("impl ") {
            self.borrowing.insert(signature.ident.to_string());
        }
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        self.macros.extend(item.ident.as_ref().map(Ident::to_string));
    }

    fn visit_item_struct(&mut self, item: &syn::ItemStruct) {
        self.add_type(&item.ident, &item.attrs, item);
    }

    fn visit_item_enum(&mut self, item: &syn::ItemEnum) {
        self.add_type(&item.ident, &item.attrs, item);
    }

    fn visit_item_impl(&mut self, item: &syn::ItemImpl) {
        if let Some((implemented, _)) = &item.trait_
            && last_name(implemented) == "Debug"
            && let syn::Type::Path(target) = &*item.self_ty
        {
            self.debugged.insert(last_name(&target.path));
        }
        visit::visit_item_impl(self, item);
    }
}

pub fn last_name(path: &syn::Path) -> String {
    path.segments.last().expect("a path has a segment").ident.to_string()
}

/// The variables that a pattern binds.
pub fn bindings(pattern: &syn::Pat) -> Vec<&syn::PatIdent> {
    struct Bindings<'a>(Vec<&'a syn::PatIdent>);
    impl<'a> Visit<'a> for Bindings<'a> {
        fn visit_pat_ident(&mut self, binding: &'a syn::PatIdent) {
            self.0.push(binding);
        }
    }
    let mut found = Bindings(Vec::new());
    found.visit_pat(pattern);
    found.0
}
