//! Who is told what, of a slip that one small change mends. The marks are the gallery's to check.

use rstest::rstest;

use crate::course::{Course, gallery_file};

const LINE: &str = "`break;`";
const CHANGE: &str = "`continue;`";

fn with_a_slip() -> Course {
    let course = Course::new();
    course.solve("chess-dfs", &gallery_file("chess-dfs", "wrong-answer/gives-up-on-a-dead-end"));
    course
}

fn report(exercise: &str, name: &str) -> serde_json::Value {
    let course = Course::new();
    course.solve(exercise, &gallery_file(exercise, name));
    course.run(&format!("grade {exercise} --format json")).json()["exercises"][0].take()
}

#[rstest]
fn a_student_is_told_the_line_and_not_the_change(
    #[values("text", "junit", "gradescope")] format: &str,
) {
    let course = with_a_slip();
    let file = grader::Course::exercise_file(problems::named("chess-dfs").unwrap());
    let before = course.read(&file);
    let told = course.run(&format!("grade chess-dfs --format {format}")).out;
    assert!(told.contains(LINE) && !told.contains("continue"), "{told}");
    assert_eq!(course.read(&file), before);
}

#[test]
fn the_json_has_the_change_only_where_it_is_for_the_instructor() {
    let mut report = report("chess-dfs", "wrong-answer/gives-up-on-a-dead-end");
    for field in ["suspicions", "mend"] {
        assert!(report[field].take().to_string().contains(CHANGE), "{field}");
    }
    assert!(report["clue"].to_string().contains(LINE) && !report.to_string().contains("continue"));
}

#[test]
fn the_change_is_the_last_hint_and_only_after_another_save() {
    let course = with_a_slip();
    for _ in 0..2 {
        assert!(!course.run("hint chess-dfs").says("Try a change").out.contains(CHANGE));
    }
    course.solve("chess-dfs", &(course.read("exercises/chess-dfs/src/lib.rs") + "// Why?\n"));
    course.write("exercises/chess-dfs/hints.md", "");
    assert!(!course.run("hint chess-dfs").out.contains(CHANGE));
    course.write("exercises/chess-dfs/hints.md", "Ours.");
    course.run("hint chess-dfs").says("Ours.");
    course.run("hint chess-dfs").says("Hint 2 of 2").says(CHANGE);
}

#[test]
fn the_instructor_sees_the_change_and_the_feedback_does_not_have_it() {
    let course = with_a_slip();
    course.write("download/s1_chess.rs", course.read("exercises/chess-dfs/src/lib.rs"));
    course.run("grade-class download --out marks").expect(0);
    assert!(course.read("marks/report.html").contains(CHANGE));
    let feedback = grader::list_files(&course.path("marks/feedback")).unwrap();
    let feedback = std::fs::read_to_string(&feedback[0]).unwrap();
    assert!(feedback.contains(LINE) && !feedback.contains(CHANGE), "{feedback}");
}

#[test]
fn a_low_mark_is_doubted_where_the_search_cannot_look() {
    let report = report("chess-dfs", "wrong-answer/slip-in-a-macro");
    assert!(report["suspicions"][0].as_str().unwrap().contains("macro"), "{report}");
}

#[test]
fn a_change_that_only_hides_a_crash_is_no_slip() {
    let report = report("cylinder-dp-iter", "panic/two-slips-in-the-route");
    assert!(report["mend"].is_null() && report["suspicions"][0].is_null(), "{report}");
    assert_eq!(report["clue"]["message"], report["pieces"][5]["message"]);
}

#[test]
fn a_wrong_cost_comes_before_a_missing_route() {
    let report = report("cylinder-dp-iter", "wrong-answer/least-from-zero-and-no-route");
    assert!(report["counterexample"]["reason"].as_str().unwrap().starts_with("The lowest cost is"));
}

#[test]
fn a_needless_mut_is_mentioned() {
    let course = Course::new();
    let source = gallery_file("chess-dfs", "wrong-answer/shadows-its-sum");
    course.solve("chess-dfs", &source.replacen("let total", "let mut total", 1));
    course.run("grade chess-dfs").says("does not need to be mutable").says("Line 11 needs");
}

#[test]
fn the_largest_usize_is_named() {
    let report = report("punch-bfs", "wrong-answer/only-walks");
    assert_eq!(
        report["counterexample"]["reason"],
        "The answer is 1, and yours is the largest `usize`."
    );
}
