//! A sentence for each compiler error that often stops a beginner. For several of them, the
//! compiler's own advice leads to a program that builds and is wrong.

use puzzles::words::{GRIDS, GridType};

use crate::Source;

const NUMBER_TYPES: &str = "Rust never changes a number's type by itself: write `n as i64`, or `n as usize` when you know that `n` is not negative (see \"Numbers\" in docs/rust.md).";
const NEGATIVE: &str = "A `usize` cannot be negative: to move by -1, use `checked_add_signed`, and for \"not known yet\", use `Option` (see docs/rust.md).";
const MOVED: &str = "If this is a memo or a table that calls share, give the parameter a `&mut` type and do not clone it, because each call would then fill its own copy (see \"Recursion\" in docs/rust.md).";
const COUNTER: &str = "With `mut`, each call changes only its own copy: if the caller needs the new value, return it, or give the parameter a `&mut` type (see \"Recursion\" in docs/rust.md).";
const CLOSURE: &str = "A closure cannot call itself: write a `fn`, and pass it all that it needs as arguments (see \"Recursion\" in docs/rust.md).";
const INNER_FUNCTION: &str = "A `fn` cannot use the variables around it, and a closure cannot call itself, so for a recursion pass them as arguments (see \"Recursion\" in docs/rust.md).";
const GLOBAL: &str = "You need no global variable, and `unsafe` is not allowed here: make the value with `let mut`, and pass it as `&mut` (see \"Recursion\" in docs/rust.md).";

const INTEGERS: [&str; 8] = ["usize", "isize", "u64", "i64", "u32", "i32", "u8", "i8"];

/// `said` is the error's message, and the labels under its source lines.
pub fn tip(code: &str, said: &str, source: &str) -> Option<String> {
    let says = |words: &str| said.contains(words);
    // What the compiler puts between backticks: types and names.
    let quoted: Vec<&str> = said.split('`').skip(1).step_by(2).collect();
    let names = |name: &str| quoted.iter().any(|quoted| quoted.trim_start_matches('&') == name);
    let integer_types = INTEGERS.iter().filter(|&&name| quoted.contains(&name)).count();
    if matches!(code, "E0599" | "E0608" | "E0609" | "E0616") {
        let GridType { name, variable, cell } = GRIDS.iter().find(|grid| names(grid.name))?;
        return Some(format!(
            "A `{name}` is not a `Vec`: use `{variable}.{cell}(row, col)`, `{variable}.rows()` and `{variable}.cols()`."
        ));
    }
    let tip = match code {
        "E0277" if names("usize: Neg") => NEGATIVE,
        "E0600" if names("-") && names("usize") => NEGATIVE,
        "E0277" if says("cannot be indexed by") && integer_types > 0 => NUMBER_TYPES,
        "E0277" | "E0308" if integer_types > 1 => NUMBER_TYPES,
        "E0382" if says("value moved here") && (says("Vec<") || says("Map<")) => MOVED,
        "E0308" if says("expected `Vec<") && says("found `&mut Vec<") => MOVED,
        "E0384" if says("immutable argument") => COUNTER,
        "E0425" if says("cannot find function") && is_closure(quoted.first()?, source) => CLOSURE,
        "E0434" => INNER_FUNCTION,
        "E0133" if says("mutable static") => GLOBAL,
        "E0594" | "E0596" if says("static item") => GLOBAL,
        "E0015" if says("in statics") => GLOBAL,
        _ => return None,
    };
    Some(tip.to_owned())
}

fn is_closure(name: &str, source: &str) -> bool {
    let source = Source::decode("", source.as_bytes());
    source
        .tokens()
        .windows(3)
        .any(|run| matches!(run, [first, "=", "|" | "move"] if *first == name))
}
