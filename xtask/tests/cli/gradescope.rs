//! `gradescope`, and the formats of other systems

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::course::{Course, GRIDWISE, finish, gallery_file, reference, repository};
use crate::distribute::unpacked;
use crate::redact::without_measures;

#[test]
fn other_systems_get_their_formats() {
    let course = Course::new();
    course.solve("chess-dfs", &gallery_file("chess-dfs", "wrong-technique/formula"));
    for format in ["junit", "gradescope"] {
        let results = course.run(&format!("grade punch-bfs chess-dfs --format {format}")).expect(1);
        insta::assert_snapshot!(format, without_measures(&results.out));
    }
}

#[test]
fn a_large_failing_case_does_not_give_the_seed_away() {
    let course = Course::new();
    let small_only = "-> Route { assert!(grid.rows() * grid.cols() < 5000);";
    course.solve(
        "cylinder-dp-iter",
        &reference("cylinder-dp-iter").replacen("-> Route {", small_only, 1),
    );
    let results = course.run("grade cylinder-dp-iter --format gradescope --seed 987123");
    assert!(!results.expect(1).says("--case").out.contains("987123"));
}

#[test]
fn the_autograder_installs_the_instructors_rust() {
    let version = finish(Command::new("rustc").arg("--version"), "").out;
    let zip = unpacked(repository(), &["gradescope"]);
    let setup = fs::read_to_string(zip.path().join("setup.sh")).unwrap();
    assert!(setup.contains(&format!("toolchain '{}'", version.split(' ').nth(1).unwrap())));
}

#[test]
fn a_zip_that_is_made_again_still_holds_the_results_back() {
    let course = crate::distribute::checkout();
    course.run("gradescope --out a.zip --show-results after-due-date").expect(0);
    course.run("gradescope --out a.zip").says("see their marks after the due date");
    if cfg!(target_os = "linux") {
        course.write("in/A_B_chess.rs", reference("chess-dfs"));
        let results =
            course.run("autograde in --exercise chess-dfs --show-results after-published").json();
        assert_eq!(
            [&results["tests"][0]["visibility"], &results["score"]],
            [&json!("after_published"), &json!(100)]
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_for_a_newer_rust_gets_no_zero() {
    let course = Course::new();
    let newer = reference("chess-dfs") + "pub fn later() { std::intrinsics::abort() }\n";
    course.write("in/A_B_chess.rs", &newer);
    let results = course.run("autograde in --exercise chess-dfs").says("newer Rust").json();
    assert_eq!(results["extra_data"]["statuses"]["chess-dfs"], "grader-error");

    course.write("in/C_D_chess.rs", newer + "pub fn wrong() -> u8 { true }\n");
    course.run("grade-class in --out out").says("1 compile-error, 1 needs-review");
}

#[test]
#[cfg(target_os = "linux")]
fn the_autograder_keeps_to_the_course_and_hides_the_seed() {
    let course = Course::new();
    for exercise in problems::EXERCISES
        .iter()
        .filter(|exercise| !["punch-bfs", "chess-dfs"].contains(&exercise.name))
    {
        fs::remove_dir_all(course.path(format!("exercises/{}", exercise.name))).unwrap();
    }
    let rubric = course.read(grader::Course::RUBRIC).replace("format = 1", "format = 2");
    course
        .write(grader::Course::RUBRIC, rubric + "[exercise.punch-bfs.points]\ncorrectness = 10\n");
    course.write("exercises/chess-dfs/template.rs", "pub fn count_paths() {}");
    course.write("in/A_B_chess.rs", "pub fn count_paths() {}");

    let ran = course.run("autograde in --seed 4711").expect(0);
    let results = ran.json();
    assert_eq!(
        results["extra_data"]["statuses"],
        json!({"punch-bfs": "not-started", "chess-dfs": "not-started"})
    );
    let missing = &results["tests"][0];
    assert_eq!([&missing["status"], &missing["max_score"]], [&json!("failed"), &json!(60)]);
    assert!(missing["output"].as_str().unwrap().contains("no file was found"));
    assert!(!ran.out.contains("4711"));
}

#[test]
#[ignore = "needs root on Linux, to change user; .ci/run runs it"]
fn the_autograder_marks_in_gradescopes_layout() {
    let (zip, root) = (
        unpacked(repository(), &["gradescope", "--exercise", "chess-dfs,punch-bfs"]),
        tempfile::tempdir().unwrap(),
    );
    let root = root.path();
    fs::rename(&zip, root.join("source")).unwrap();
    finish(Command::new("chmod").arg("755").arg(root), "").expect(0);
    grader::write_file(&root.join("submission/work/A_B_chess.rs"), reference("chess-dfs")).unwrap();
    let script = |name: &str| {
        finish(Command::new(root.join("source").join(name)).env("AUTOGRADER_ROOT", root), "")
    };
    let results = || -> serde_json::Value {
        serde_json::from_slice(&fs::read(root.join("results/results.json")).unwrap()).unwrap()
    };

    assert_ne!(script("run_autograder").status, Some(0));
    assert!(results()["output"].as_str().unwrap().contains("not your mark"));

    script("setup.sh").expect(0);
    script("run_autograder").expect(0);
    assert_eq!(results()["score"], 100);
    let is_readable = |file: &str| {
        let mut nobody = Command::new("setpriv");
        nobody.args(["--reuid=nobody", "--regid=nogroup", "--clear-groups", "test", "-r"]);
        finish(nobody.arg(root.join("source").join(file)), "").status == Some(0)
    };
    assert!(is_readable("setup.sh") && !is_readable("run_autograder"), "it holds the seed");
    assert!(results()["output"].as_str().unwrap().contains("punch-bfs: no file was found"));

    // As on an image where nothing compiles.
    fs::write(root.join("source/trial/Trial_Run_chess.rs"), "fn count_paths() {").unwrap();
    script("setup.sh").expect(1).says("trial submission was not marked");
}

#[test]
fn an_autograder_draws_a_seed_and_keeps_it() {
    let folder = tempfile::tempdir().unwrap();
    let seed = |name: &str| {
        let mut command = Command::new(GRIDWISE);
        command.current_dir(repository()).args(["gradescope", "--exercise", "chess-dfs", "--out"]);
        let said = finish(command.arg(folder.path().join(name)), "").expect(0).out;
        said.split_once("Its seed is ").unwrap().1.split('.').next().unwrap().to_owned()
    };
    let [first, again, other] = ["one.zip", "one.zip", "other.zip"].map(seed);
    assert!(first == again && first != other && first != "0");
}
