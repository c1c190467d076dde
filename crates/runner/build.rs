//! Lists the sources that every solution is built against, and passes on cargo's linker.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // A linker for a cross build would not be there when the grader runs.
    if let Ok(linker) = env::var("RUSTC_LINKER")
        && env::var("HOST") == env::var("TARGET")
    {
        println!("cargo::rustc-env=GRIDWISE_LINKER={linker}");
    }

    let mut entries = Vec::new();
    for library in ["puzzles", "wire", "harness"] {
        println!("cargo::rerun-if-changed=../{library}/src");
        for file in fs::read_dir(format!("../{library}/src"))? {
            let path = format!("{library}/src/{}", file?.file_name().display());
            // An editor's hidden files end so too.
            if path.ends_with(".rs") && !path.contains("/.") {
                entries.push(format!(
                    r#"("{path}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../{path}")))"#
                ));
            }
        }
    }
    entries.sort();
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(folder.join("libraries.rs"), format!("&[{}]", entries.join(", ")))
}
