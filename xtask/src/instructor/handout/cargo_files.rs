//! Turns the instructor's cargo workspace into the students'.

use anyhow::{Context, Result};
use grader::Course;
use problem::Exercise;
use problems::EXERCISES;
use toml::{Table, Value};

use super::files::{Contents, decode, read, table_in, toml_in};
use crate::members;

const MANIFEST: &str = "Cargo.toml";
const LOCK: &str = "Cargo.lock";
const CONFIG: &str = ".cargo/config.toml";
const MANIFEST_COMMENT: &str = "\
# `cargo xtask handout` wrote this file. You do not need to change it.
#
# Each exercise is named, so that cargo does not look at your copies or notes in `exercises/`.
# xtask/src/members.rs says why the names look so odd.

";

/// `contents` must hold the grader's crates already, apart from the packages that are `left_out`.
pub fn add(
    course: &Course,
    chosen: &[&Exercise],
    left_out: &[String],
    contents: &mut Contents,
) -> Result<()> {
    let mut manifest = read_toml(course, MANIFEST)?;
    // Cargo warns of a profile for a package that is not there.
    if let Ok(profiles) = table_in(&mut manifest, "profile")
        .and_then(|it| table_in(it, "dev"))
        .and_then(|it| table_in(it, "package"))
    {
        profiles.retain(|package, _| !left_out.iter().any(|name| name == package));
    }
    let workspace = table_in(&mut manifest, "workspace")?;
    set_members(workspace, chosen, contents)?;
    let package = table_in(workspace, "package")?;
    let version = version_of_grader(package, contents)?;
    package.insert("version".to_owned(), version.as_str().into());
    contents.insert(MANIFEST.to_owned(), format!("{MANIFEST_COMMENT}{manifest}").into());
    contents
        .insert(LOCK.to_owned(), lock_file(course, chosen, left_out, &version)?.to_string().into());

    // The instructor's tools are not built until a command needs them.
    let mut config = read_toml(course, CONFIG)?;
    let alias = "run --package xtask --no-default-features --";
    table_in(&mut config, "alias")?.insert("xtask".to_owned(), alias.into());
    contents.insert(CONFIG.to_owned(), config.to_string().into());
    Ok(())
}

/// A plain `cargo test`, `check`, `clippy` or `doc` is then about the exercises alone.
fn set_members(workspace: &mut Table, chosen: &[&Exercise], contents: &mut Contents) -> Result<()> {
    let mut members = Vec::new();
    for file in contents.keys().filter(|file| !file.starts_with("exercises/")) {
        members.extend(file.strip_suffix("/Cargo.toml").map(String::from));
    }
    // All are listed, as a student may delete one, or have one from an earlier handout.
    let mut exercises = Vec::new();
    for exercise in EXERCISES {
        let pattern = members::pattern(exercise);
        let spare = if chosen.contains(exercise) {
            spare_manifest(exercise, contents)?
        } else {
            empty_manifest(exercise)
        };
        contents.insert(format!("{pattern}/{MANIFEST}"), spare.into());
        exercises.push(pattern);
        let why = format!(
            "Keep this file. It lets cargo work if exercises/{} is missing.\n",
            exercise.name
        );
        contents.insert(format!("exercises/.{}", &exercise.name[1..]), why.into_bytes());
    }
    members.extend(exercises.clone());
    exercises.push("crates/all-exercises".to_owned());
    workspace.insert("members".to_owned(), members.into());
    workspace.insert("default-members".to_owned(), exercises.into());
    Ok(())
}

/// From a spare manifest to the course folder.
const TO_ROOT: &str = "../../../..";

/// The exercise's own, with the paths of its files.
fn spare_manifest(exercise: &Exercise, contents: &Contents) -> Result<String> {
    let file = format!("exercises/{}/{MANIFEST}", exercise.name);
    let mut manifest: Table = toml_in(contents, &file)?;
    let path = |file: &str| Value::from(format!("{TO_ROOT}/exercises/{}/{file}", exercise.name));
    table_in(&mut manifest, "lib")?.insert("path".to_owned(), path("src/lib.rs"));
    if let Some(build) = table_in(&mut manifest, "package")?.get_mut("build") {
        *build = path(build.as_str().unwrap_or_default());
    }
    let examples = [("name", "examples".into()), ("path", path("tests/examples.rs"))];
    manifest.insert(
        "test".to_owned(),
        vec![Table::from_iter(examples.map(|(key, value)| (key.to_owned(), value)))].into(),
    );
    Ok(manifest.to_string())
}

fn empty_manifest(exercise: &Exercise) -> String {
    format!(
        "[package]\nname = \"no-{}\"\nedition.workspace = true\n\n[lib]\npath = \"{TO_ROOT}/crates/all-exercises/src/lib.rs\"\ntest = false\ndoctest = false\ndoc = false\n",
        exercise.name
    )
}

/// Files from a zip have old dates. When a student unpacks a changed grader over one that is
/// built, only a new version makes cargo build it again.
fn version_of_grader(package: &Table, contents: &Contents) -> Result<String> {
    let version = package.get("version").and_then(Value::as_str);
    let version = version.context("Cargo.toml needs a `version` in `[workspace.package]`")?;
    let mut sources = Vec::new();
    for (file, bytes) in contents {
        if file.starts_with("crates/") || file.starts_with("xtask/") {
            sources.push(bytes.as_slice());
        }
    }
    let number = version.split('+').next().unwrap_or(version);
    Ok(format!("{number}+{}", &runner::digest(&sources)[..8]))
}

/// It lists just the crates that students get, so that `--locked` accepts it.
fn lock_file(
    course: &Course,
    chosen: &[&Exercise],
    left_out: &[String],
    version: &str,
) -> Result<Table> {
    let stays_behind = |name: &str| {
        name.ends_with("-solution")
            || left_out.iter().any(|package| package == name)
            || EXERCISES.iter().any(|exercise| exercise.name == name && !chosen.contains(exercise))
    };
    let mut lock = read_toml(course, LOCK)?;
    let packages = lock.get_mut("package").and_then(Value::as_array_mut);
    let packages = packages.context("Cargo.lock lists no crate; run `cargo check` to write it")?;
    packages
        .retain(|package| !package.get("name").and_then(Value::as_str).is_some_and(stays_behind));
    for package in packages.iter_mut().filter_map(Value::as_table_mut) {
        let is_in_workspace = !package.contains_key("source");
        if is_in_workspace {
            package.insert("version".to_owned(), version.into());
        }
        if let Some(used) = package.get_mut("dependencies").and_then(Value::as_array_mut) {
            used.retain(|name| !name.as_str().is_some_and(stays_behind));
        }
    }
    Ok(lock)
}

fn read_toml(course: &Course, file: &str) -> Result<Table> {
    decode(&read(course, file)?).parse().with_context(|| format!("{file} is not TOML; correct it"))
}
