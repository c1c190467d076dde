//! The pieces: what a student is told of them, and how near they come to a teacher.

use grader::Report;
use rstest::rstest;
use runner::Sandbox;
use serde_json::Value;

use crate::course::{Course, gallery_file};

fn course_with(exercise: &str, name: &str) -> Course {
    let course = Course::new();
    course.solve(exercise, &gallery_file(exercise, name));
    course
}

fn report(exercise: &str, name: &str) -> Value {
    course_with(exercise, name).run(&format!("grade {exercise} --format json")).json()["exercises"]
        [0]
    .take()
}

#[test]
fn what_works_comes_first_and_then_the_first_piece_that_does_not() {
    let course = course_with("cylinder-dp-iter", "wrong-answer/first-column-too-late");
    let told = course.run("grade cylinder-dp-iter").out;
    let order = [
        "[ ] Part 1",
        "Works: the first column;",
        "Fix first: the order",
        "that line 12 has not",
        "lib.rs:",
        "examples",
    ];
    assert!(order.map(|words| told.find(words).expect(words)).is_sorted(), "{told}");
    assert!(!told.contains("no route yet"), "{told}");
    let hints = [(); 3].map(|()| course.run("hint cylinder-dp-iter").out).concat();
    assert!(hints.contains("outer loop") && !hints.contains("Store that row"), "{hints}");
    course.run("grade cylinder-dp-iter --format gradescope").says("Fix first: the order");
}

#[test]
fn a_todo_for_the_route_keeps_the_earlier_ticks() {
    let course = course_with("cylinder-dp-rec", "panic/route-to-do");
    course
        .run("grade cylinder-dp-rec")
        .says("[\u{2713}] Part 1")
        .says("[\u{2713}] Part 2")
        .says("[ ] Part 3");
}

#[test]
fn a_crash_hides_no_later_piece() {
    let report = report("cylinder-dp-rec", "panic/crashes-at-once");
    let states = Vec::from_iter(report["pieces"].as_array().unwrap().iter().map(|it| &it["state"]));
    assert_eq!(states, ["right", "wrong", "right", "missing", "wrong", "wrong"]);
    assert_eq!(report["clue"]["line"], report["pieces"][1]["line"]);
}

#[rstest]
#[case("punch-bfs", "too-many-steps/no-start-no-test", "wrong-answer/no-start")]
#[case(
    "cylinder-dp-iter",
    "wrong-answer/row-by-row-and-no-route",
    "wrong-answer/first-column-too-late"
)]
fn mending_a_defect_does_not_lower_the_mark(
    #[case] exercise: &str,
    #[case] before: &str,
    #[case] after: &str,
) {
    let [before, after] =
        [before, after].map(|name| report(exercise, name)["score"].as_f64().unwrap());
    assert!(before <= after, "{before} {after}");
}

#[test]
fn a_change_that_switches_code_off_is_not_offered() {
    let report = report("chess-dfs", "wrong-answer/visited-set");
    assert!(report["mend"].is_null() && report["score"].as_f64() >= Some(45.0), "{report}");
}

/// The method is in docs/marking-rules.md. `--nocapture` shows the figures.
#[test]
#[ignore = "it marks over eighty files"]
fn attempts_get_a_teacher_s_mark_and_line() {
    let course = grader::Course::around(env!("CARGO_MANIFEST_DIR").as_ref()).unwrap();
    let grader = course.grader(Sandbox::Off, 0).unwrap().with_standard_rubric();
    let mut broken: Vec<(Value, Report)> = Vec::new();
    for &exercise in problems::EXERCISES {
        let file = |name: &str| course.solution_file(exercise, &format!("attempts/{name}"));
        let Ok(labels) = file("labels.json") else { continue };
        let right = Vec::from_iter((1..).map_while(|it| file(&format!("right-{it:02}.rs")).ok()));
        for report in grader::parallel_map(&right, grader::cores(), |it| grader.grade(exercise, it))
        {
            assert_eq!(f64::from(report.score), 100.0, "{}", report.file);
        }

        let mut labels: Vec<Value> = serde_json::from_str(&labels.text).unwrap();
        labels.retain(|label| label["file"].as_str().unwrap().starts_with("unseen"));
        let reports = grader::parallel_map(&labels, grader::cores(), |label| {
            grader.grade(exercise, &file(label["file"].as_str().unwrap()).unwrap())
        });
        for (label, report) in labels.into_iter().zip(reports) {
            let (score, fair) = (f64::from(report.score), label["fair"].as_f64().unwrap());
            assert!(fair < 25.0 || score >= 10.0, "{} gets {score}", report.file);
            broken.push((label, report));
        }
    }

    let (mut near, mut right_lines, mut false_lines) = (0, 0, 0);
    for (label, report) in &broken {
        near +=
            usize::from((f64::from(report.score) - label["fair"].as_f64().unwrap()).abs() <= 10.0);
        let Some(line) = report.clue.as_ref().and_then(|clue| clue.line) else { continue };
        let has_it = |defect: &Value| defect["lines"].as_array().unwrap().contains(&line.into());
        if label["defects"].as_array().unwrap().iter().any(has_it) {
            right_lines += 1
        } else {
            false_lines += 1
        }
    }
    let all = broken.len();
    println!(
        "Of {all}: {near} near, {right_lines} with a defect's line, {false_lines} with another."
    );
    assert!(
        near * 100 >= all * 80 && right_lines * 100 >= all * 65 && false_lines * 100 <= all * 5
    );
}
