//! `handout`

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use grader::{Course, files_under, write_file};
use problems::EXERCISES;
use runner::Source;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::console::{self, Exit};
use crate::flags::output_named;

/// The folder that a handout unpacks to.
pub const ROOT: &str = "gridwise";
const FILES: [&str; 7] = [
    ".cargo/config.toml",
    ".gitattributes",
    ".gitignore",
    ".rustfmt.toml",
    "LICENSE",
    "docs/inputs.md",
    Course::RUBRIC,
];
const EXERCISE_FILES: [&str; 3] = ["Cargo.toml", "README.md", "tests/examples.rs"];
/// Of the grader's crates. Their tests stay behind, as those need the references.
const CRATE_FOLDERS: [&str; 2] = ["src", "templates"];
const CRATE_ENDINGS: [&str; 5] = ["rs", "html", "css", "js", "sh"];

/// Files, by their path in a zip.
pub type Contents = BTreeMap<String, Vec<u8>>;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "FILE.zip", value_parser = output_named(".zip"))]
    out: PathBuf,
}

pub fn run(course: &Course, args: &Args) -> Result<Exit> {
    write_zip(&args.out, &workspace(course)?)?;
    console::print(&text::inert(&format!(
        "Wrote {}. Students unpack it, and start from its README.md.\n",
        args.out.display()
    )))?;
    Ok(Exit::Success)
}

/// The students' workspace. Only what is listed here goes in.
pub fn workspace(course: &Course) -> Result<Contents> {
    let read = |file: &str| {
        fs::read_to_string(course.root().join(file)).with_context(|| {
            format!("cannot read {file}; make the handout from the instructor's whole checkout")
        })
    };
    let mut copied: Vec<String> = FILES.map(String::from).to_vec();
    copied.extend(grader_files(course.root()));
    let mut contents = BTreeMap::from([
        (
            "README.md".to_owned(),
            read("docs/students.md")?.replace("](inputs.md", "](docs/inputs.md"),
        ),
        ("Cargo.toml".to_owned(), read("Cargo.toml")?.replace("\"solutions/*-*\", ", "")),
        ("Cargo.lock".to_owned(), without_references(&read("Cargo.lock")?)),
    ]);
    for exercise in EXERCISES {
        copied.extend(EXERCISE_FILES.map(|file| format!("exercises/{}/{file}", exercise.name)));
        contents.insert(Course::exercise_file(exercise), exercise.template.to_owned());
    }
    for file in copied {
        contents.insert(file.clone(), read(&file)?);
    }

    for (file, text) in contents.iter().filter(|(file, _)| file.ends_with(".rs")) {
        let source = Source::decode(file, text.as_bytes());
        let solves = EXERCISES.iter().any(|exercise| exercise.is_attempted_in(&source))
            && EXERCISES.iter().all(|exercise| grader::is_started(exercise, &source));
        ensure!(
            !solves,
            "{file} holds a solution, which must not be handed out; move it into solutions/"
        );
    }
    Ok(contents.into_iter().map(|(file, text)| (format!("{ROOT}/{file}"), text.into())).collect())
}

pub fn write_zip(path: &Path, contents: &Contents) -> Result<()> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (file, bytes) in contents {
        let permissions = if bytes.starts_with(b"#!/") { 0o755 } else { 0o644 };
        zip.start_file(file, SimpleFileOptions::default().unix_permissions(permissions))?;
        zip.write_all(bytes)?;
    }
    write_file(path, zip.finish()?.into_inner())
}

fn grader_files(root: &Path) -> Vec<String> {
    let paths = ["crates", "xtask"].into_iter().flat_map(|folder| files_under(&root.join(folder)));
    let files =
        paths.filter_map(|path| Some(path.strip_prefix(root).ok()?.to_str()?.replace('\\', "/")));
    let is_listed = |file: &String| {
        let parts: Vec<&str> = file.strip_prefix("crates/").unwrap_or(file).split('/').collect();
        match parts[1..] {
            ["Cargo.toml" | "build.rs"] => true,
            [folder, .., name] => {
                CRATE_FOLDERS.contains(&folder)
                    && name
                        .split_once('.')
                        .is_some_and(|(_, ending)| CRATE_ENDINGS.contains(&ending))
            }
            _ => false,
        }
    };
    files.filter(is_listed).collect()
}

/// So that `--locked` accepts the lock file in a workspace that lacks those crates.
fn without_references(lock: &str) -> String {
    let is_kept = |package: &&str| {
        !package.lines().any(|line| line.starts_with("name = ") && line.ends_with("-solution\""))
    };
    lock.split("[[package]]").filter(is_kept).collect::<Vec<_>>().join("[[package]]")
}
