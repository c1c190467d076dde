//! The build script of every exercise. It tells `puzzles::examples!` whether a `todo!()` is left.

fn main() {
    println!("cargo::rerun-if-changed=src/lib.rs");
    println!("cargo::rustc-check-cfg=cfg(has_todo)");
    // The compiler says so itself if the file cannot be read.
    let source = std::fs::read_to_string("src/lib.rs").unwrap_or_default();
    if source.lines().any(|line| line.trim_start().starts_with("todo!(")) {
        println!("cargo::rustc-cfg=has_todo");
    }
}
