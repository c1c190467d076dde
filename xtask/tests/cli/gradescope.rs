//! `gradescope`, and the formats of other systems

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::course::{Course, finish, reference, repository, specimen};
use crate::distribute::unpacked;

#[test]
fn other_systems_get_their_formats() {
    let course = Course::new();
    course.solve("chess-dfs", &specimen("chess-dfs", "wrong-technique/formula"));
    course
        .run("grade chess-dfs --format junit")
        .expect(1)
        .says("tests=\"4\" failures=\"1\" errors=\"0\"");
    let results = course.run("grade chess-dfs --format gradescope").expect(1).json();
    assert_eq!(
        [&results["score"], &results["output_format"], &results["tests"][3]["status"]],
        [&json!(80), &json!("text"), &json!("failed")]
    );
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
    assert!(results()["output"].as_str().unwrap().contains("punch-bfs: no file was found"));
}
