//! What a stranger's file may use where there is no sandbox. Whatever is not listed is refused.

use crate::CallGraph;
use crate::names::CRATE_NAME;
use crate::tokens;

/// None of these can ask anything of the system.
const CRATES: [&str; 8] =
    ["core", "alloc", "hashbrown", "puzzles", "harness", "wire", "__rustc", CRATE_NAME];
/// The start of each path in `std` that may be called.
const IN_STD: &[&str] = &[
    // Containers and numbers.
    "std::alloc::",
    "std::collections::",
    "std::f32::",
    "std::f64::",
    "std::hash::",
    "std::sys::cmath::",
    "std::sys::random::",
    // Statics.
    "std::sync::",
    "std::sys::sync::",
    "std::sys::pal::unix::futex::",
    "std::sys::pal::unix::sync::",
    "std::sys::pal::windows::futex::",
    "std::sys::thread_local::",
    "std::thread::local::",
    // Panics, and ending the program.
    "std::backtrace::",
    "std::panic::",
    "std::panicking::",
    "std::process::abort",
    "std::process::exit",
    "std::rt::",
    // The clock, and the standard streams, which lead nowhere.
    "std::io::",
    "std::sys::stdio::",
    "std::sys::time::",
    "std::sys::pal::unix::time::",
    "std::sys::pal::windows::time::",
    "std::thread::functions::park",
    "std::thread::functions::sleep",
    "std::thread::park",
    "std::thread::sleep",
    "std::time::",
];
/// Under `std::io`, but it opens something.
const PIPE: &str = "std::io::pipe";
/// The functions that are not Rust's, and that the compiler or the parts of `std` above call.
const FOREIGN: &[&str] = &[
    "__CxxFrameHandler3",
    "__rust_no_alloc_shim_is_unstable",
    "__rust_try",
    "acos",
    "asin",
    "atan",
    "atan2",
    "bcmp",
    "cbrt",
    "cosh",
    "expm1",
    "hypot",
    "log1p",
    "memchr",
    "memcmp",
    "memrchr",
    "rust_eh_personality",
    "sinh",
    "strlen",
    "tan",
    "tanh",
];
/// Each makes the compiler read a file or the environment, and an error could then show it.
const READING_MACROS: [&str; 5] = ["include", "include_str", "include_bytes", "env", "option_env"];

/// The path of a function that the program can call, and that is not on the list.
pub fn unlisted_call(graph: &CallGraph) -> Option<String> {
    let paths = graph.functions().iter().map(|function| function.bare_path());
    let mut unlisted: Vec<String> = paths.filter(|path| !is_listed(path)).collect();
    // A student knows `std::fs::write`, and not the functions under it.
    unlisted
        .sort_by_key(|path| (!path.starts_with("std::"), path.starts_with("std::sys"), path.len()));
    unlisted.into_iter().next()
}

fn is_listed(path: &str) -> bool {
    if !path.contains("::") {
        return path == "main" || path.starts_with("llvm.") || FOREIGN.contains(&path);
    }
    // A method's path may name a type and a trait, as in `&str as std::net::ToSocketAddrs::...`.
    let is_in_path = |letter: char| letter.is_alphanumeric() || "_:".contains(letter);
    for part in path.split(|letter| !is_in_path(letter)) {
        let Some((first, _)) = part.split_once("::") else { continue };
        let is_in_std =
            IN_STD.iter().any(|start| part.starts_with(start)) && !part.starts_with(PIPE);
        if !(is_in_std || CRATES.contains(&first) || is_primitive(first)) {
            return false;
        }
    }
    true
}

/// It is empty after a slice or a tuple.
fn is_primitive(name: &str) -> bool {
    let is_number = name
        .strip_prefix(['i', 'u', 'f'])
        .is_some_and(|bits| bits == "size" || bits.parse::<u8>().is_ok());
    is_number || ["", "_", "bool", "char", "str"].contains(&name)
}

/// A word with which the source could make the compiler read something else. This is asked before
/// the compiler runs, so it goes by spelling, and errs on the safe side.
pub fn reading_word(source: &str) -> Option<&str> {
    let spans = tokens::spans(source)?;
    let words: Vec<&str> =
        spans.iter().map(|span| source[span.clone()].trim_start_matches("r#")).collect();
    // A macro can put any words together.
    let has_macros = words.contains(&"macro_rules");
    for (at, &word) in words.iter().enumerate() {
        let is_used = matches!(words[at + 1..], ["!", "(" | "[" | "{", ..] | ["as", ..]);
        let is_module_file = word == "mod" && (has_macros || words.get(at + 2) == Some(&";"));
        if READING_MACROS.contains(&word) && (is_used || has_macros)
            || is_module_file && words.contains(&"path")
        {
            return Some(word);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("alloc::vec::Vec::push", true)]
    #[case("[(u8, u8)]::swap", true)]
    #[case("usize::checked_add_signed", true)]
    #[case("std::hash::random::RandomState as core::hash::BuildHasher::hash_one", true)]
    #[case("std::fs::File as std::io::Write::write", false)]
    #[case("(&str, u16) as std::net::socket_addr::ToSocketAddrs::to_socket_addrs", false)]
    #[case("std::path::Path::exists", false)]
    #[case("std::env::set_current_dir", false)]
    #[case("std::new_module::anything", false)]
    #[case("unlink", false)]
    fn only_what_is_listed_may_be_called(#[case] path: &str, #[case] expected: bool) {
        assert_eq!(is_listed(path), expected);
    }

    #[rstest]
    #[case("include_str!(\"a\")", Some("include_str"))]
    #[case("use std::env as quiet;", Some("env"))]
    #[case("macro_rules! m { ($a:ident) => { $a!(\"A\") } } m!(r#env);", Some("env"))]
    #[case("#[path = \"a\"] mod m;", Some("mod"))]
    #[case("let include = env != path; mod tests {}", None)]
    fn reading_while_compiling_is_found(#[case] source: &str, #[case] word: Option<&str>) {
        assert_eq!(reading_word(source), word);
    }
}
