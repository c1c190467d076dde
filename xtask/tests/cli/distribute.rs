//! `handout`

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::course::{Course, GRIDWISE, finish, reference, repository};

/// Runs a command that writes a zip, and unpacks that outside the repository.
pub fn unpacked(course: &Path, words: &[&str]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let zip = folder.path().join("made.zip");
    finish(Command::new(GRIDWISE).current_dir(course).args(words).arg("--out").arg(&zip), "")
        .expect(0);
    zip::ZipArchive::new(File::open(&zip).unwrap()).unwrap().extract(&folder).unwrap();
    fs::remove_file(zip).unwrap();
    folder
}

#[test]
fn a_handout_grades_elsewhere() {
    let folder = unpacked(repository(), &["handout"]);
    let root = folder.path().join("gridwise");
    fs::write(root.join("exercises/chess-dfs/src/lib.rs"), reference("chess-dfs")).unwrap();
    // The build folder is kept between runs, and cargo goes by the files' dates.
    for file in grader::files_under(&root) {
        fs::write(&file, fs::read(&file).unwrap()).unwrap();
    }
    let cargo = |words: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(&root).args(["--locked", "--offline"]).args(words.split(' '));
        finish(
            cargo.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("handout")),
            "",
        )
    };
    assert_eq!(
        cargo("xtask grade").expect(1).says("100/100").out.matches("not started").count(),
        3
    );
    cargo("xtask grade --solutions").expect(2).says("no reference solutions");
    cargo("test --package chess-dfs").expect(0).says("3 passed");
    cargo("test --package punch-bfs").expect(101).says("3 failed");
}

#[test]
fn a_handout_leaks_nothing() {
    let course = Course::new();
    let everything = ["crates", "xtask", "exercises", "docs", ".cargo"]
        .map(|folder| grader::files_under(&repository().join(folder)));
    let top = fs::read_dir(repository())
        .unwrap()
        .map(|file| file.unwrap().path())
        .filter(|file| file.is_file());
    for file in everything.concat().into_iter().chain(top) {
        course.write(file.strip_prefix(repository()).unwrap(), fs::read(&file).unwrap());
    }
    for stray in [
        "exercises/punch-bfs/src/lib.rs",
        "exercises/punch-bfs/src/old.rs",
        "crates/text/src/lib.rs.bak",
        "notes.rs",
    ] {
        course.write(stray, reference("punch-bfs"));
    }

    let folder = unpacked(&course.path(""), &["handout"]);
    let handed: String = grader::files_under(folder.path())
        .iter()
        .map(|file| fs::read_to_string(file).unwrap())
        .collect();
    assert!(!folder.path().join("gridwise/solutions").exists());
    for exercise in problems::EXERCISES {
        let solution = reference(exercise.name);
        let body = solution.split("#[cfg(test)]").next().unwrap();
        let telling = body
            .lines()
            .map(str::trim)
            .filter(|line| line.len() > 45 && !line.starts_with(['/', 'p']));
        assert_eq!(telling.filter(|line| handed.contains(line)).collect::<Vec<_>>(), [""; 0]);
    }

    course.write("crates/text/src/mine.rs", reference("chess-dfs"));
    course.run("handout --out handout.zip").expect(2).says("mine.rs holds a solution");
}
