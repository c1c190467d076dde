//! The build script of every exercise. It tells `puzzles::examples!` whether a `todo!()` is left.

use std::fs;
use std::path::Path;

fn main() {
    // The manifest need not be in the exercise's folder, so the course is found from it.
    let manifest = std::env::current_dir().expect("cargo runs this in the manifest's folder");
    let name = env!("CARGO_PKG_NAME");
    let is_course = |folder: &&Path| folder.join("exercises/rubric.toml").exists();
    let course = manifest.ancestors().find(is_course).unwrap_or(Path::new("../.."));
    let file = course.join("exercises").join(name).join("src/lib.rs");

    println!("cargo::rerun-if-changed={}", file.display());
    println!("cargo::rustc-check-cfg=cfg(has_todo)");

    // The compiler says so itself if the file cannot be read.
    let source = fs::read_to_string(file).unwrap_or_default();
    if source.lines().any(|line| line.trim_start().starts_with("todo!(")) {
        println!("cargo::rustc-cfg=has_todo");
    }
}
