//! `handout`

mod assigned;
mod cargo_files;
pub mod exercises;
mod files;
mod functions;
mod links;
mod markdown;
mod points;
pub mod solved;

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use grader::{Course, list_files, write_file};
use problem::Exercise;
use problems::EXERCISES;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::console::{self, Exit};
use crate::flags::output_named;
use files::{Contents, decode, name_in, read};

const FILES: [&str; 11] = [
    ".gitattributes",
    ".gitignore",
    ".rustfmt.toml",
    "LICENSE",
    "docs/architecture.md",
    "docs/inputs.md",
    "docs/marking-rules.md",
    "docs/marking.md",
    "docs/replay.md",
    "docs/rust.md",
    Course::RUBRIC,
];
/// Of the grader's crates. Their tests stay behind, as those need the references.
const CRATE_FOLDERS: [&str; 2] = ["src", "templates"];
const CRATE_ENDINGS: [&str; 5] = ["rs", "html", "css", "js", "sh"];

#[derive(clap::Args)]
pub struct Args {
    /// The exercises to hand out [default: all]
    #[arg(long = "exercise", value_name = "EXERCISE", value_delimiter = ',', value_parser = problems::named)]
    exercises: Vec<&'static Exercise>,
    /// The zip to write
    #[arg(long, value_name = "FILE.zip", value_parser = output_named(".zip"))]
    out: PathBuf,
}

pub fn run(course: &Course, args: &Args) -> Result<Exit> {
    let chosen = course.chosen(&args.exercises);
    // Each lab then has a folder of its own.
    let stem = args.out.file_stem().unwrap_or_default().to_string_lossy();
    let folder =
        Some(stem.trim_matches(['.', ' '])).filter(|name| !name.is_empty()).unwrap_or("gridwise");
    write_zip(&args.out, &workspace(course, &chosen, &chosen, folder)?)?;
    console::print(&text::inert(&format!(
        "Wrote {}, with {}. Students unpack it, and start from its README.md.\n",
        args.out.display(),
        text::count(chosen.len(), "exercise")
    )))?;
    Ok(Exit::Success)
}

/// The students' workspace, inside a folder of this name. Its grader knows the problems of the
/// `known` exercises.
pub fn workspace(
    course: &Course,
    chosen: &[&Exercise],
    known: &[&Exercise],
    folder: &str,
) -> Result<Contents> {
    let mut contents = exercises::files(course, chosen)?;
    for file in FILES.map(String::from).into_iter().chain(grader_files(course)?) {
        contents.insert(file.clone(), read(course, &file)?);
    }
    let left_out = assigned::keep_only(known, &mut contents)?;
    cargo_files::add(course, chosen, &left_out, &mut contents)?;

    note_stale_templates(&contents);
    links::follow(course, chosen, &mut contents)?;
    exercises::note_left_out(course, chosen, &contents)?;
    solved::refuse(course, chosen, &contents)?;
    Ok(contents.into_iter().map(|(file, bytes)| (format!("{folder}/{file}"), bytes)).collect())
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

/// An installed program keeps the built-in templates that it was built with.
fn note_stale_templates(contents: &Contents) {
    for exercise in EXERCISES {
        let ending = format!("/templates/{}.rs", exercise.name);
        for (file, bytes) in contents.iter().filter(|(file, _)| file.ends_with(&ending)) {
            if !decode(bytes).lines().eq(exercise.template.lines()) {
                console::note(&format!(
                    "note: your changes to {file} are left out, as this program was built before them. Make them in {}, which needs no rebuild",
                    Course::template_file(exercise)
                ));
            }
        }
    }
}

fn grader_files(course: &Course) -> Result<Vec<String>> {
    let root = course.root();
    let paths = [list_files(&root.join("crates"))?, list_files(&root.join("xtask"))?].concat();
    let files = paths.iter().filter_map(|path| name_in(course, path));
    let is_listed = |file: &String| {
        let parts: Vec<&str> = file.split('/').collect();
        let in_crate = match parts[..] {
            ["crates", "problems", _, _, ..] => &parts[3..],
            ["crates", _, ..] => &parts[2..],
            _ => &parts[1..],
        };
        match *in_crate {
            ["Cargo.toml" | "build.rs" | "list.rs"] => true,
            [folder, .., name] => {
                CRATE_FOLDERS.contains(&folder)
                    && name
                        .split_once('.')
                        .is_some_and(|(_, ending)| CRATE_ENDINGS.contains(&ending))
            }
            _ => false,
        }
    };
    Ok(files.filter(is_listed).collect())
}
