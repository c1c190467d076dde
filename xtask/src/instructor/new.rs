//! `new`

use std::fs;

use anyhow::{Context, Result, ensure};
use grader::{Course, write_file};
use problems::EXERCISES;

use super::layout::{LIST, LIST_MANIFEST, module_of, problem_package};
use super::starter;
use crate::console::{self, Exit};

const PUZZLES: &str = "crates/puzzles/src/lib.rs";
/// Rust's own words and crates, which no crate or module can be named after.
const RESERVED: &str = "abstract alloc as async await become box break const continue core crate do \
    dyn else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static std struct super test trait true try type typeof unsafe unsized \
    use virtual where while yield";

#[derive(clap::Args)]
pub struct Args {
    /// Of the exercise, such as coins-dp
    name: String,
}

pub fn run(course: &Course, Args { name }: &Args) -> Result<Exit> {
    require_free_name(course, name)?;
    let mut files = starter::files(course, name)?;
    for (file, _) in &files {
        ensure!(!course.root().join(file).exists(), "{file} is there already; choose another name");
    }

    // Nothing is written until all of it is known to fit.
    let (package, module) = (problem_package(name), module_of(name));
    let entry = format!("    &{}::EXERCISE,\n", module_of(&package));
    files.push(with_text(course, LIST, "];", &entry)?);
    let dependency = format!("{package} = {{ path = \"{name}\" }}\n");
    files.push(with_text(course, LIST_MANIFEST, "problem.workspace", &dependency)?);
    files.push(with_module(course, &module)?);
    // The workspace finds the other names by their hyphen.
    if !name.contains('-') {
        let (file, text) = with_text(
            course,
            "Cargo.toml",
            "\"exercises/*-*\"",
            &format!("\"exercises/{name}\", "),
        )?;
        let pattern = "\"solutions/*-*\"";
        files.push((file, text.replace(pattern, &format!("\"solutions/{name}\", {pattern}"))));
    }
    for (file, text) in &files {
        write_file(&course.root().join(file), text)?;
    }

    console::print(&format!(
        "Wrote a small exercise that works, in crates/problems/{name}, exercises/{name} and solutions/{name}.\n\
         Its limits are in crates/puzzles/src/{module}.rs.\n\
         Next: `cargo xtask check {name}` checks it, and says what to write next.\n"
    ))?;
    Ok(Exit::Success)
}

fn require_free_name(course: &Course, name: &str) -> Result<()> {
    let is_word = |word: &str| {
        !word.is_empty() && word.chars().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit())
    };
    ensure!(
        name.starts_with(|it: char| it.is_ascii_lowercase()) && name.split('-').all(is_word),
        "write the name with small letters, digits and hyphens, and start it with a letter, as in `coins-dp`"
    );
    let crates = fs::read_to_string(course.root().join("Cargo.lock")).unwrap_or_default();
    let suffix = starter::suffix_of(name);
    let is_taken = RESERVED.split(' ').any(|word| word == name)
        || crates.replace('_', "-").contains(&format!("name = \"{name}\""))
        || EXERCISES.iter().any(|it| it.suffix == suffix || it.aliases.contains(&&*suffix));
    ensure!(!is_taken, "the name `{name}` is in use already; choose another, such as `{name}-two`");
    Ok(())
}

/// A file, with some text added before the first `place` in it.
fn with_text(course: &Course, file: &str, place: &str, added: &str) -> Result<(String, String)> {
    let mut text = read(course, file)?;
    let at = text.find(place).with_context(|| format!("{file} has no `{place}`; put that back"))?;
    text.insert_str(at, added);
    Ok((file.to_owned(), text))
}

/// In the order that `cargo fmt` wants.
fn with_module(course: &Course, module: &str) -> Result<(String, String)> {
    let (mut text, line) = (read(course, PUZZLES)?, format!("pub mod {module};\n"));
    let mut at = text.find("pub mod ").with_context(|| format!("{PUZZLES} has no `pub mod`"))?;
    while text[at..].starts_with("pub mod ") && text[at..] < *line {
        at += text[at..].find('\n').map_or(text.len() - at, |end| end + 1);
    }
    text.insert_str(at, &line);
    Ok((PUZZLES.to_owned(), text))
}

fn read(course: &Course, file: &str) -> Result<String> {
    fs::read_to_string(course.root().join(file)).with_context(|| format!("cannot read {file}"))
}
