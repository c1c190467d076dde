//! What a solution may not do, although it compiles.

use std::fs;
use std::path::Path;

use crate::diagnostics::Messages;
use crate::names::{CRATE_NAME, FILE_NAME};
use crate::{CallGraph, nesting, tokens};

/// A mark must follow from the one file, so the compiler may have read nothing else.
pub fn outside_input(folder: &Path) -> Option<String> {
    let listing = fs::read_to_string(folder.join(format!("{CRATE_NAME}.d"))).ok()?;
    let is_outside = |line: &str| {
        line.starts_with("# env-dep:")
            || line.strip_suffix(':').is_some_and(|file| file != FILE_NAME)
    };
    if listing.lines().any(is_outside) {
        Some("error: your solution reads another file or an environment variable while it compiles.\n\
         Only this one file is marked, so remove `include!`, `include_str!`, `#[path]` and `env!`."
            .to_owned())
    } else {
        None
    }
}

pub fn deep_nesting(source: &str) -> Option<String> {
    let line = tokens::line_at(source, nesting::too_deep_at(source)?);
    Some(format!(
        "error: code may be nested at most {} levels deep.\n --> {FILE_NAME}:{line}\n\
         Each open bracket is a level, and so is each operator or `else` in a chain.\nSplit this code into several statements.",
        text::number(nesting::MOST_LEVELS as u64)
    ))
}

pub fn unstable_feature(line: usize) -> String {
    format!(
        "error: `#![feature]` is not allowed.\n --> {FILE_NAME}:{line}\n\
         Your file is marked with stable Rust, wherever it is marked. Remove this line,\nand the code that needs it."
    )
}

pub fn unsafe_code(messages: &Messages) -> Option<String> {
    let line = messages.unsafe_line()?;
    Some(format!(
        "error: `unsafe` is not allowed.\n --> {FILE_NAME}:{line}\n\
         You do not need it. Use `[]` to index. Do not use a `static mut`: make the value\nwith `let mut`, and pass it as `&mut` (see \"Recursion\" in docs/rust.md)."
    ))
}

pub fn threads(graph: &CallGraph) -> Option<String> {
    let starts_thread =
        |path: String| path.starts_with("std::thread::") && path.contains("::spawn");
    if graph.library_paths().any(starts_thread) {
        Some("error: threads are not allowed.\nCall your function directly. The grader already gives it a large stack.".to_owned())
    } else {
        None
    }
}
