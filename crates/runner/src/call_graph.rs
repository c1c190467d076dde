//! Which functions a solution can reach, as LLVM lists them before any inlining.

use std::collections::HashMap;

use crate::names::CRATE_NAME;

/// One compiled function. A generic one appears once for each use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    pub(crate) symbol: String,
    /// The full path, such as `<alloc::vec::Vec<u8>>::push`.
    pub path: String,
}

impl Function {
    /// Whether the student wrote it. Derived copying and comparing do not count.
    pub fn is_own(&self) -> bool {
        let own = format!("{CRATE_NAME}::");
        let derived = ["as core::clone::", "as core::cmp::", "as core::fmt::"];
        (self.path.trim_start_matches('<').starts_with(&own)
            || self.path.contains(&format!(" as {own}")))
            && !derived.iter().any(|name| self.path.contains(name))
    }

    /// The path without types in angle brackets, such as `alloc::vec::Vec::push`. A student's
    /// own names can stand in those.
    pub fn bare_path(&self) -> String {
        let (is_method, path) = match self.path.strip_prefix('<') {
            Some(path) => (true, path),
            None => (false, self.path.as_str()),
        };
        let (mut bare, mut depth, mut is_owner_open) = (String::new(), 0, is_method);
        for character in path.replace("->", "").chars() {
            match character {
                '<' => depth += 1,
                '>' if depth == 0 && is_owner_open => is_owner_open = false,
                '>' => depth -= 1,
                _ if depth == 0 => bare.push(character),
                _ => {}
            }
        }
        bare.replace("::::", "::").trim_end_matches(':').to_owned()
    }

    /// The name as the student would say it.
    pub fn name(&self) -> String {
        text::one_line(&self.path.replace(&format!("{CRATE_NAME}::"), ""), 60)
    }
}

#[derive(Clone, Debug, Default)]
pub struct CallGraph {
    functions: Vec<Function>,
    callees: Vec<Vec<usize>>,
}

impl CallGraph {
    /// Reads the output of LLVM's `print-callgraph` pass.
    pub(crate) fn parse(listing: &str) -> CallGraph {
        let mut graph = CallGraph::default();
        let mut numbers = HashMap::new();
        let mut caller = None;
        for line in listing.lines() {
            let number = line.split('\'').nth(1).map(|symbol| {
                *numbers.entry(symbol).or_insert_with(|| {
                    let path = format!("{:#}", rustc_demangle::demangle(symbol));
                    graph.functions.push(Function { symbol: symbol.to_owned(), path });
                    graph.callees.push(Vec::new());
                    graph.functions.len() - 1
                })
            });
            if line.starts_with("Call graph node") {
                caller = number;
            } else if let (Some(caller), Some(callee)) = (caller, number) {
                graph.callees[caller].push(callee);
            }
        }
        graph
    }

    /// Every program has the glue's adapter, so a graph without it was not read.
    pub(crate) fn is_whole(&self) -> bool {
        self.functions.iter().any(|function| function.path.ends_with("__glue::adapter"))
    }

    pub fn functions(&self) -> &[Function] {
        &self.functions
    }

    /// The bare paths of the functions that the student did not write.
    pub fn library_paths(&self) -> impl Iterator<Item = String> {
        self.functions.iter().filter(|function| !function.is_own()).map(Function::bare_path)
    }

    /// Whether the solution can use files, programs or the network, which a sandbox refuses.
    pub fn reaches_outside(&self) -> bool {
        let outside = ["std::fs::", "std::process::Command", "std::net::"];
        self.library_paths().any(|path| outside.iter().any(|module| path.starts_with(module)))
    }

    /// Whether the solution can use a standard stream by itself, and not only through the harness.
    pub(crate) fn uses_a_stream(&self) -> bool {
        self.library_paths().any(|path| path.starts_with("std::io::stdio::"))
    }

    /// Whether the solution can lock a standard stream, which a panic may then leave locked.
    pub(crate) fn locks_a_stream(&self) -> bool {
        self.library_paths()
            .any(|path| path.starts_with("std::io::stdio::") && path.ends_with("::lock"))
    }

    /// One of the student's functions that can call itself, by way of any others.
    /// Calls through a pointer or a `dyn` value are not in the graph.
    pub fn recursive_function(&self) -> Option<&Function> {
        let own = self.functions.iter().enumerate().filter(|(_, function)| function.is_own());
        let recursive = own.filter(|&(number, _)| self.reaches_itself(number));
        recursive.map(|(_, function)| function).min_by_key(|function| function.path.len())
    }

    fn reaches_itself(&self, start: usize) -> bool {
        let mut seen = vec![false; self.functions.len()];
        let mut pending = self.callees[start].clone();
        while let Some(function) = pending.pop() {
            if !std::mem::replace(&mut seen[function], true) {
                pending.extend(&self.callees[function]);
            }
        }
        seen[start]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_path_has_none_of_the_students_names() {
        let bare =
            |path: &str| Function { symbol: String::new(), path: path.to_owned() }.bare_path();
        assert_eq!(bare("<alloc::vec::Vec<fn() -> u8>>::pop"), "alloc::vec::Vec::pop");
        assert_eq!(bare("<[(u8, u8)]>::swap"), "[(u8, u8)]::swap");
        assert_eq!(
            bare("<std::thread::local::LocalKey<u8>>::with::<submission::spawn::{closure#0}>"),
            "std::thread::local::LocalKey::with"
        );
    }
}
