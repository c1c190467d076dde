//! `handout`

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use rstest::rstest;
use tempfile::TempDir;

use crate::course::{Course, GRIDWISE, Rebuilds, finish, gallery_file, reference, repository};

/// Runs a command that writes a zip, and unpacks that outside the repository.
pub fn unpacked(course: &Path, words: &[&str]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let zip = folder.path().join("gridwise.zip");
    finish(Command::new(GRIDWISE).current_dir(course).args(words).arg("--out").arg(&zip), "")
        .expect(0);
    zip::ZipArchive::new(File::open(&zip).unwrap()).unwrap().extract(&folder).unwrap();
    fs::remove_file(zip).unwrap();
    folder
}

#[test]
#[ignore = "builds the grader twice more; .ci/run runs it"]
fn a_handout_grades_elsewhere() {
    let folder = unpacked(repository(), &["handout", "--exercise", "chess-dfs,punch-bfs"]);
    let root = folder.path().join("gridwise");
    grader::write_file(&root.join("exercises/chess-dfs/src/lib.rs"), reference("chess-dfs"))
        .unwrap();
    let builds = Rebuilds::wait_for_turn();
    // The build folder is kept between runs, and cargo goes by the files' dates.
    for file in grader::files_under(&root) {
        fs::write(&file, fs::read(&file).unwrap()).unwrap();
    }
    let cargo = |words: &str| builds.cargo(&root, &format!("--locked {words}"), "");
    assert_eq!(
        cargo("xtask grade").expect(1).says("100/100").out.matches("not started").count(),
        1
    );
    let help = cargo("xtask --help").says("submit").out;
    assert!(!help.contains("for instructors") && !help.contains("for authors"), "{help}");
    cargo("xtask grade --solutions").expect(2).says("no reference solutions");
    cargo("test --package chess-dfs").expect(0).says("3 passed");
    cargo("test --package punch-bfs").expect(101).says("3 failed");

    // An exercise that is not started does not keep a later one from being tested.
    let own_test = "#[test]\nfn my_own_test() { let never_used = 0; }\n";
    let work = [
        ("chess-dfs", problems::named("chess-dfs").unwrap().template.to_owned()),
        ("punch-bfs", reference("punch-bfs") + own_test),
    ];
    for (name, source) in work {
        fs::write(root.join(format!("exercises/{name}/src/lib.rs")), source).unwrap();
    }
    cargo("test").expect(0).says("3 ignored").says("my_own_test ... ok").says("a_free_walk ... ok");
    cargo("check --tests").expect(0).says("never_used");
    fs::write(root.join("exercises/chess-dfs/src/lib.rs"), reference("chess-dfs")).unwrap();

    // The instructor's tools are built only now.
    cargo("xtask grade-class --help").expect(0).says("take a minute").says("--gradebook");
    if cfg!(target_os = "linux") {
        cargo("xtask grade chess-dfs --sandbox").expect(0);
    }
}

/// A course with all that a handout is made from. Its references have been marked already.
pub fn checkout() -> Course {
    static RESULTS: LazyLock<Vec<(PathBuf, Vec<u8>)>> = LazyLock::new(|| {
        let course = bare_checkout();
        course.run("handout --out handout.zip").expect(0);
        let files = grader::files_under(&course.path("target/gridwise/results"));
        let read = |file: &PathBuf| {
            (file.strip_prefix(course.path("")).unwrap().to_owned(), fs::read(file).unwrap())
        };
        files.iter().map(read).collect()
    });
    let course = bare_checkout();
    for (file, contents) in RESULTS.iter() {
        course.write(file, contents);
    }
    course
}

fn bare_checkout() -> Course {
    let course = Course::new();
    let everything = ["crates", "xtask", "exercises", "docs", ".cargo"]
        .map(|folder| grader::files_under(&repository().join(folder)));
    let top = fs::read_dir(repository())
        .unwrap()
        .map(|file| file.unwrap().path())
        .filter(|file| file.is_file());
    for file in everything.concat().into_iter().chain(top) {
        if file.components().any(|part| part.as_os_str() == "node_modules") {
            continue;
        }
        course.write(file.strip_prefix(repository()).unwrap(), fs::read(&file).unwrap());
    }
    for exercise in problems::EXERCISES {
        course.solve(exercise.name, exercise.template);
    }
    course
}

/// What a plain `cargo test` is about, as cargo itself sees it.
fn default_members(root: &Path, flag: &str) -> Vec<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root).args(["tree", "--depth=0", "--offline", flag]);
    let listed = finish(&mut cargo, "").expect(0).out;
    listed.lines().filter_map(|line| Some(line.split_once(' ')?.0.to_owned())).collect()
}

#[test]
fn cargo_sees_just_the_exercises_of_an_untidy_handout() {
    let course = checkout();
    let manifest = course.read("Cargo.toml").replace("\", \"", "\",\n  \"");
    course.write(
        "Cargo.toml",
        manifest.replace("\"solutions/*-*\"", "'solutions/*-*'").replace('\n', "\r\n"),
    );
    course.write(".cargo/config.toml", "alias.xtask = ['run', '-p', 'xtask', '--']");
    let folder = unpacked(&course.path(""), &["handout", "--exercise", "chess-dfs,punch-bfs"]);
    let root = folder.path().join("gridwise");
    let read = |file| fs::read_to_string(root.join(file)).unwrap();
    assert!(read(".cargo/config.toml").contains("--no-default-features"));

    let copy = read("exercises/chess-dfs/Cargo.toml");
    for stray in ["chess-dfs - Copy/Cargo.toml", "old-chess-dfs/Cargo.toml", "my-notes/notes.txt"] {
        grader::write_file(&root.join("exercises").join(stray), &copy).unwrap();
    }
    assert_eq!(default_members(&root, "--locked"), ["all-exercises", "chess-dfs", "punch-bfs"]);

    // A student deletes one exercise, and has another from an earlier handout.
    fs::rename(root.join("exercises/punch-bfs"), root.join("exercises/cylinder-dp-rec")).unwrap();
    let earlier = course.read("exercises/cylinder-dp-rec/Cargo.toml");
    fs::write(root.join("exercises/cylinder-dp-rec/Cargo.toml"), earlier).unwrap();
    assert_eq!(
        default_members(&root, "--quiet"),
        ["all-exercises", "chess-dfs", "cylinder-dp-rec"]
    );
}

#[test]
fn a_handout_holds_only_the_assigned_problems() {
    let course = checkout();
    let own_points =
        "[exercise.punch-bfs.points]\nexamples = 1\n[exercise.chess-dfs.points]\nexamples = 2\n";
    course.write("exercises/rubric.toml", course.read("exercises/rubric.toml") + own_points);
    let folder = unpacked(&course.path(""), &["handout", "--exercise", "chess-dfs"]);
    let root = folder.path().join("gridwise");
    assert!(root.join("crates/problems/chess/src/oracle.rs").exists());
    assert!(!root.join("crates/problems/punch").exists());
    for file in [
        "Cargo.lock",
        "crates/problems/Cargo.toml",
        "crates/problems/list.rs",
        "exercises/rubric.toml",
    ] {
        let text = fs::read_to_string(root.join(file)).unwrap();
        assert!(
            text.contains("chess")
                && !text.contains("punch-p")
                && !text.contains("punch_")
                && !text.contains("punch-bfs.points"),
            "{text}"
        );
    }
    assert_eq!(default_members(&root, "--locked"), ["all-exercises", "chess-dfs"]);
}

#[test]
fn a_changed_grader_has_a_new_version_so_that_cargo_builds_it_again() {
    let course = checkout();
    let manifest = || {
        fs::read(unpacked(&course.path(""), &["handout"]).path().join("gridwise/Cargo.toml"))
            .unwrap()
    };
    let first = manifest();
    course.write("exercises/chess-dfs/hints.md", "Ours.");
    assert!(manifest() == first);
    course.write("crates/text/src/lib.rs", course.read("crates/text/src/lib.rs") + "// Mended.");
    assert!(manifest() != first);
}

/// Unpacking deletes nothing, and the compiler refuses a module with both `a.rs` and `a/mod.rs`.
#[test]
fn a_released_handout_leaves_no_file_that_stops_a_new_one() {
    for old in include_str!("released-modules.txt").lines() {
        let module = Path::new(old.trim_end_matches(".rs").trim_end_matches("/mod"));
        let (folder, name) = (module.parent().unwrap(), module.file_name().unwrap().display());
        let other_form =
            if old.ends_with("/mod.rs") { format!("{name}.rs") } else { format!("{name}/mod.rs") };
        let folder = repository().join(folder);
        if folder.join(&other_form).exists() {
            let line = format!("#[path = \"{other_form}\"]");
            let has_line = |parent: &str| {
                fs::read_to_string(folder.join(parent)).is_ok_and(|text| text.contains(&line))
            };
            let is_named = ["lib.rs", "main.rs", "mod.rs"].into_iter().any(has_line);
            assert!(is_named, "an earlier handout has {old}, so put {line} above `mod {name};`");
        }
    }
}

#[test]
fn a_handout_leaks_nothing() {
    let course = checkout();
    for stray in [
        "exercises/punch-bfs/src/lib.rs",
        "exercises/punch-bfs/src/old.rs",
        "exercises/punch-bfs/answer.rs~",
        "crates/text/src/lib.rs.bak",
        "notes.rs",
    ] {
        course.write(stray, reference("punch-bfs"));
    }

    let folder = unpacked(&course.path(""), &["handout"]);
    let handed: String = grader::files_under(folder.path())
        .iter()
        .map(|file| String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned())
        .collect();
    assert!(!folder.path().join("gridwise/solutions").exists());
    for exercise in problems::EXERCISES {
        let solution = reference(exercise.name);
        let body = solution.split("#[cfg(test)]").next().unwrap();
        let telling = body.lines().map(str::trim).filter(|line| {
            line.len() > 35 && !line.starts_with(['/', 'p']) && !exercise.template.contains(line)
        });
        let (leaked, kept): (Vec<&str>, Vec<&str>) =
            telling.partition(|line| handed.contains(line));
        assert!(leaked.is_empty() && !kept.is_empty(), "{leaked:?} {kept:?}");
    }

    course.write("crates/problems/chess/templates/chess-dfs.rs", "// Edited.");
    course
        .run("handout --out handout.zip")
        .expect(0)
        .says("templates/chess-dfs.rs are left out")
        .says("changes to exercises/punch-bfs/src/lib.rs are left out")
        .says("src/old.rs is left out")
        .says("answer.rs~ is left out");
}

#[test]
fn a_handout_has_the_instructors_edits_and_no_broken_link() {
    let course = checkout();
    let template = course.read("exercises/cylinder-dp-rec/src/lib.rs") + "// Due on Friday.\n";
    let figure = b"\x89PNG\r\n\x00\xff";
    course.write("exercises/cylinder-dp-rec/template.rs", &template);
    course.write("exercises/cylinder-dp-rec/hints.md", "Ours.");
    let figures = [
        "figures/map.png",
        "a map (2).png",
        "é.png",
        "wide.png",
        "../shared.png",
        "../chess-dfs/board.png",
    ];
    for name in figures.iter().chain(&["notes.md", "gradebook.csv"]) {
        course.write(format!("exercises/cylinder-dp-rec/{name}"), figure);
    }
    course.write(
        "exercises/cylinder-dp-rec/notes.md",
        "![](../shared.png) [![](../chess-dfs/board.png)](gone.md)",
    );
    let links = "\n![a](./figures/map.png 'A') ![b](<a map (2).png>) ![c][c] <img src=\"wide.png\">\n\
        [more](notes.md) [answer](../../solutions/chess-dfs/src/lib.rs) `[no](gradebook.csv)`\n\n[c]: %C3%A9.png\n";
    let page = "exercises/cylinder-dp-rec/README.md";
    course.write(page, course.read(page) + links);

    let folder = unpacked(&course.path(""), &["handout", "--exercise", "cylinder-dp-rec"]);
    let handed =
        |file| fs::read(folder.path().join("gridwise/exercises/cylinder-dp-rec").join(file));
    assert!(handed("src/lib.rs").is_err() && handed("gradebook.csv").is_err());
    assert_eq!(handed("template.rs").unwrap(), template.as_bytes());
    assert_eq!(handed("hints.md").unwrap(), b"Ours.");
    for name in &figures[..5] {
        assert_eq!(handed(name).unwrap(), figure);
    }
    assert_eq!(
        handed("notes.md").unwrap(),
        b"![](../shared.png) ![](../../docs/exercises/chess-dfs/board.png)"
    );
    let page = String::from_utf8(handed("README.md").unwrap()).unwrap();
    assert!(
        page.ends_with(&links.replace("[answer](../../solutions/chess-dfs/src/lib.rs)", "answer"))
    );
    assert!(
        handed("../../docs/architecture.md").is_ok() && handed("../chess-dfs/README.md").is_err()
    );

    let files = grader::list_files(folder.path()).unwrap();
    for page in files.iter().filter(|file| file.extension().is_some_and(|ending| ending == "md")) {
        let text = fs::read_to_string(page).unwrap();
        for link in text.split("\n![a]").next().unwrap().split("](").skip(1) {
            let address = link.split([')', '#']).next().unwrap();
            let is_there = page.parent().unwrap().join(address).exists();
            assert!(is_there || address.contains(':'), "{}: {address}", page.display());
        }
    }
}

#[test]
fn a_task_page_shows_the_courses_points() {
    let course = checkout();
    let pages = || {
        let folder = unpacked(&course.path(""), &["handout"]);
        let path = |name| folder.path().join(format!("gridwise/exercises/{name}/README.md"));
        ["chess-dfs", "punch-bfs"].map(|name| fs::read_to_string(path(name)).unwrap())
    };
    let points =
        "format = 2\n[points]\nexamples = 10\ncorrectness = 50\nefficiency = 20\ntechnique = 20\n";
    let changes = "[caps]\nmissed-idea = 60\n[exercise.chess-dfs.points]\ncorrectness = 7\n";
    course.write("exercises/rubric.toml", format!("{points}{changes}"));
    let [chess, punch] = pages();
    assert!(chess.contains("| `correctness` | 7 |") && !chess.contains("45-65"), "{chess}");
    assert!(punch.contains("| `correctness` | 50 |") && punch.contains("45-65"), "{punch}");

    course.write("exercises/rubric.toml", format!("{points}[caps]\nmissed-idea = 5\n"));
    assert!(pages().iter().all(|page| page.contains("5% of the") && !page.contains("60%")));
    course.write("exercises/rubric.toml", points);
    assert!(pages().iter().all(|page| !page.contains("missed-idea") && page.contains("slip")));
}

#[rstest]
#[case("crates/text/src/mine.rs", reference("chess-dfs"), "mine.rs holds a solution")]
#[case("exercises/chess-dfs/hints.md", format!("~~~\n{}~~~", recursive()), "hints.md holds a")]
#[case("exercises/chess-dfs/hints.md", recursive(), "hints.md holds a")]
#[case("docs/students.md", format!("> ```\n> {}", recursive().replace('\n', "\n> ")), "README.md holds a")]
#[case("exercises/chess-dfs/template.rs", recursive().replacen("-> u64 {", "-> u64 {\ntodo!();", 1), "holds a")]
#[case("exercises/chess-dfs/template.rs", below_a_stub(recursive().replace("count_paths", "mine")), "holds a")]
#[case("exercises/chess-dfs/template.rs", below_a_stub(format!("// {}", recursive().replace('\n', "\n// "))), "holds a")]
#[case(
    "solutions/chess-dfs/src/lib.rs",
    gallery_file("chess-dfs", "wrong-technique/formula"),
    "gets 60 of 100"
)]
#[case("exercises/chess-dfs/hints.md", format!("```\n{}```", recursive()), "hints.md holds a")]
#[case("exercises/chess-dfs/template.rs", recursive(), "already scores 100")]
#[case("exercises/chess-dfs/template.rs", below_a_stub(format!("/*{}*/", reference("chess-dfs"))), "holds a")]
#[case("exercises/rubric.toml", "format = 1".to_owned(), "cannot use the rubric")]
fn a_handout_is_refused(#[case] file: &str, #[case] text: String, #[case] cause: &str) {
    let course = checkout();
    course.write(file, text);
    course.run("handout --out handout.zip").expect(2).says(cause);
    assert!(!course.path("handout.zip").exists());
}

fn below_a_stub(code: String) -> String {
    let signature = problems::named("chess-dfs").unwrap().problem.signature();
    format!("{signature} {{\n    todo!()\n}}\n\n{}", code.replace("//!", "//"))
}

#[test]
fn a_template_may_lend_a_frame() {
    let course = checkout();
    let frame = "-> u64 {\n    let mut paths = 0;\n    let mut stack = vec![from];\n    while let Some(square) = stack.pop() {\n        todo!(\"count it, or push its moves\");\n    }\n    paths\n}";
    let signature = problems::named("chess-dfs").unwrap().problem.signature();
    course.write("exercises/chess-dfs/template.rs", signature.replace("-> u64", frame));
    course.run("handout --exercise chess-dfs --out lab.zip").expect(0);
}

#[test]
fn a_handout_works_in_any_folder_and_replaces_no_work() {
    let course = checkout();
    course.run("handout --exercise chess-dfs,punch-bfs --out lab3.zip").expect(0);
    let home = tempfile::tempdir().unwrap();
    let (term, root) = (home.path().join("CS 211 [Fall]"), home.path().join("CS 211 [Fall]/lab3"));
    let unpack = || {
        zip::ZipArchive::new(File::open(course.path("lab3.zip")).unwrap())
            .unwrap()
            .extract(&term)
            .unwrap()
    };
    let first_command =
        || finish(Command::new(GRIDWISE).current_dir(&root).arg("grade"), "").expect(1);
    let file = root.join("exercises/chess-dfs/src/lib.rs");

    unpack();
    assert!(default_members(&root, "--quiet").contains(&"chess-dfs".to_owned()));
    first_command();
    assert_eq!(fs::read_to_string(&file).unwrap(), problems::named("chess-dfs").unwrap().template);
    fs::write(&file, "my work").unwrap();
    unpack();
    first_command();
    assert_eq!(fs::read_to_string(&file).unwrap(), "my work");

    // Cargo also starts inside an exercise, with another one deleted, and after a move.
    fs::remove_dir_all(root.join("exercises/punch-bfs")).unwrap();
    assert!(default_members(file.parent().unwrap(), "--quiet").contains(&"chess-dfs".to_owned()));
    fs::rename(&root, home.path().join("moved")).unwrap();
    assert!(
        default_members(&home.path().join("moved"), "--quiet").contains(&"chess-dfs".to_owned())
    );
}

fn recursive() -> String {
    gallery_file("chess-dfs", "accepted/recursive")
}

#[test]
fn check_names_each_missing_part() {
    let course = checkout();
    course.write("exercises/maze-bfs/Cargo.toml", "");
    course.write("solutions/chess-dfs/Cargo.toml", "name = \"chess\"");
    fs::remove_file(course.path("exercises/chess-dfs/README.md")).unwrap();
    course
        .run("check")
        .expect(2)
        .says("exercises/maze-bfs has no entry in `EXERCISES`")
        .says("exercises/chess-dfs/README.md is missing")
        .says("needs the line `name = \"chess-dfs-solution\"`");
}
