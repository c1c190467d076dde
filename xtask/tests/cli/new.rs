//! `new`, and the worked example of docs/adding-a-problem.md.

use std::fs;

use rstest::rstest;

use crate::course::{Rebuilds, repository};
use crate::distribute::checkout;

/// Each block of Rust, with the path that the sentence before it ends in.
fn worked_example() -> Vec<(String, String)> {
    let page = fs::read_to_string(repository().join("docs/adding-a-problem.md")).unwrap();
    let page = page.replace("\r\n", "\n");
    let parts = Vec::from_iter(page.split("`:\n\n```rust\n"));
    let path = |before: &str| before.rsplit('`').next().unwrap().to_owned();
    let code = |after: &str| after.split("```").next().unwrap().to_owned();
    parts.windows(2).map(|pair| (path(pair[0]), code(pair[1]))).collect()
}

#[test]
fn the_worked_example_is_short() {
    let files = worked_example();
    let lines = files.iter().flat_map(|(_, code)| code.lines()).filter(|line| !line.is_empty());
    assert!(files.len() == 7 && lines.count() <= 150);
}

#[rstest]
#[case("Coins", "small letters")]
#[case("../coins", "small letters")]
#[case("chess-dfs", "in use")]
#[case("punch", "in use")]
#[case("grader", "in use")]
#[case("trace", "there already")]
#[case("match", "in use")]
fn a_bad_name_changes_nothing(#[case] name: &str, #[case] cause: &str) {
    let course = checkout();
    let files = grader::files_under(&course.path(""));
    course.run(&format!("new {name}")).expect(2).says(cause);
    assert_eq!(grader::files_under(&course.path("")), files);
}

#[test]
#[ignore = "builds the grader once more; .ci/run runs it"]
fn a_new_exercise_works_at_once_and_as_the_worked_example() {
    let builds = Rebuilds::wait_for_turn();
    let course = checkout();
    course.run("new sums").expect(0);
    course.run("new coins-dp").expect(0);
    fs::remove_file(course.path("solutions/coins-dp/gallery/wrong-answer/shortcut.rs")).unwrap();
    for (file, code) in worked_example() {
        course.write(file, code);
    }
    let cargo = |words: &str, input: &str| builds.cargo(&course.path(""), words, input);
    cargo("xtask check sums", "").expect(0).says("0 faults").says("oracle.rs is still as `new`");
    cargo("xtask check coins-dp", "").expect(1).says("`cargo xtask reset coins-dp`");
    cargo("xtask reset coins-dp", "").expect(0);
    cargo("xtask check coins-dp", "").expect(0).says("README.md is still as `new`");
    cargo("test -p sums-solution -p coins-dp-solution", "").expect(0).says("the_examples ... ok");
    cargo("xtask run coins-dp --solutions", "[1, 3, 4], 6\n").expect(0).says("Some(2)");
    cargo("xtask run coins-dp --solutions", "1 3 4\n").expect(2).says("such as [1, 3, 4], 6");
    cargo("xtask handout --exercise coins-dp,sums --out lab.zip", "").expect(0);

    let grade = |source: &str| {
        course.write("exercises/coins-dp/src/lib.rs", source);
        cargo("xtask grade coins-dp --format json", "").json()["exercises"][0].clone()
    };
    let greedy = grade(&course.read("solutions/coins-dp/gallery/wrong-answer/greedy.rs"));
    assert_eq!(greedy["counterexample"]["input"], "[2, 3], 4\n");
    let slip = grade(&course.read("solutions/coins-dp/src/lib.rs").replace("min()", "max()"));
    assert!(slip["clue"]["line"] == 5 && slip["score"].as_u64() >= Some(55), "{slip}");
    let constant = grade("pub fn fewest_coins(_: &[usize], _: usize) -> Option<usize> { Some(2) }");
    assert!(constant["score"].as_u64() <= Some(15), "{constant}");
}
