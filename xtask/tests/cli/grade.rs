//! `grade`, `cases` and `check`

use std::process::Command;
use std::thread;

use rstest::rstest;
use serde_json::json;

use crate::course::{Course, GRIDWISE, finish, gallery_file, reference, repository};
use crate::redact::without_measures;

#[test]
fn templates_are_not_started() {
    let report =
        Course::new().run("grade").expect(1).says("Next: read exercises/chess-dfs/README.md").out;
    assert_eq!(report.matches("0/100  not started  exercises/").count(), problems::EXERCISES.len());
    assert!(report.starts_with("chess-dfs"), "{report}");
    assert_eq!(
        Course::new().run("grade --format json").json()["exercises"][0]["name"],
        "punch-bfs"
    );
}

#[rstest]
#[case("cylinder-dp-iter", "wrong-answer/flat-and-backwards")]
#[case("cylinder-dp-iter", "wrong-answer/route-by-column-minimum")]
#[case("cylinder-dp-iter", "panic/row-minus-one")]
#[case("cylinder-dp-rec", "panic/loops-with-digit-strings")]
#[case("punch-bfs", "wrong-answer/full-five-by-five")]
#[case("punch-bfs", "compile-error/second-file")]
#[case("punch-bfs", "compile-error/outside-crate")]
#[case("chess-dfs", "wrong-answer/shadows-its-sum")]
#[case("chess-dfs", "compile-error/type-error")]
#[case("chess-dfs", "accepted/recursive")]
fn a_solution_is_reported(#[case] exercise: &str, #[case] name: &str) {
    let course = Course::new();
    course.write(
        grader::Course::RUBRIC,
        course.read(grader::Course::RUBRIC).replace("format = 1", "format = 2")
            + "[caps]\nmissed-idea = 50",
    );
    course.solve(exercise, &gallery_file(exercise, name));
    let report =
        course.run(&format!("grade {exercise}")).expect((!name.starts_with("accepted")).into()).out;
    insta::assert_snapshot!(name.replace('/', "-"), without_measures(&report));
}

#[test]
fn the_json_lists_each_mistake_beside_an_input_that_shows_it() {
    let course = Course::new();
    course.solve(
        "cylinder-dp-iter",
        &gallery_file("cylinder-dp-iter", "wrong-answer/flat-and-backwards"),
    );
    let ran = course.run("grade cylinder-dp-iter --format json").expect(1);
    insta::assert_snapshot!("json", without_measures(&ran.out));

    // Each input is still answered wrongly by a file that has only that mistake.
    for (index, alone) in ["wrong-answer/no-wrap", "wrong-answer/reversed"].into_iter().enumerate()
    {
        course.solve("cylinder-dp-iter", &gallery_file("cylinder-dp-iter", alone));
        let input = ran.json()["exercises"][0]["mistakes"][index]["input"].take();
        finish(&mut course.command("run cylinder-dp-iter"), input.as_str().unwrap())
            .says("this answer is wrong");
    }
}

#[test]
fn a_large_failure_is_reproduced_by_its_name() {
    let course = Course::new();
    course.solve("cylinder-dp-iter", &gallery_file("cylinder-dp-iter", "panic/only-on-a-probe"));
    let command =
        course.run("grade cylinder-dp-iter --seed 3 --format json").expect(1).json()["exercises"]
            [0]["counterexample"]["reproduce"]
            .take();
    assert_eq!(command, "cargo xtask run cylinder-dp-iter --case probes-001 --seed 3");
    course
        .run(&command.as_str().unwrap().replace("cargo xtask ", ""))
        .expect(1)
        .says("assertion failed");
}

/// The whole gallery is left to `cargo xtask check`.
#[test]
fn check_passes_the_references_and_notices_what_is_misfiled() {
    let course = Course::new();
    for exercise in problems::EXERCISES {
        let gallery = course.path(format!("solutions/{}/gallery", exercise.name));
        std::fs::remove_dir_all(&gallery).and_then(|()| std::fs::create_dir(gallery)).unwrap();
        for part in ["Cargo.toml", "README.md", "tests/examples.rs"] {
            let file = format!("exercises/{}/{part}", exercise.name);
            course.write(&file, std::fs::read(repository().join(&file)).unwrap());
        }
    }
    let formula = gallery_file("chess-dfs", "wrong-technique/formula");
    course.write("solutions/chess-dfs/gallery/panic/right.rs", reference("chess-dfs"));
    course.write(
        "solutions/chess-dfs/gallery/wrong-technique/band.rs",
        formula.replace("30-60", "70-80"),
    );
    course.solve("punch-bfs", "");
    let ran = course.run("check --seeds 1").expect(1).says("3 faults");
    ran.says("is accepted, not panic")
        .says("scores 60, which is outside 70-80")
        .says("is not the template");
}

#[test]
fn a_compile_error_points_at_the_students_line_and_costs_one_exercise() {
    let course = Course::new();
    course.solve("punch-bfs", "\npub fn min_punches(_: &puzzles::punch::Town) -> usize { \"no\" }");
    course.solve("chess-dfs", &reference("chess-dfs"));
    course.run("grade").expect(1).says("exercises/punch-bfs/src/lib.rs:2:").says("100/100  passed");
}

#[test]
fn a_shebang_and_a_misleading_comment_change_nothing() {
    let course = Course::new();
    course.solve("chess-dfs", &format!("#!/usr/bin/env rust-script\n{}", reference("chess-dfs")));
    course.solve("punch-bfs", "const SIZE: u8 = \"8\"; // memory allocation of the table");
    course.run("grade").expect(1).says("100/100  passed").says("mismatched types");
}

#[test]
fn prints_are_shown_capped_and_inert() {
    let course = Course::new();
    let noisy = "pub fn min_punches(_: &puzzles::punch::Town) -> usize {
        for n in 0..500 { println!(\"\\x1b[2J try {n}\") }
        7
    }";
    course.solve("punch-bfs", noisy);
    let report = course.run("grade").expect(1).says("\\u{1b}[2J try 0").out;
    assert!(!report.contains("try 20") && !report.contains('\x1b'));
}

#[rstest]
#[case::by_a_macro(r#"println!("got {}", 42)"#)]
#[case::by_a_write(r#"std::io::Write::write_all(&mut std::io::stderr(), b"got 42").unwrap()"#)]
fn prints_before_an_endless_loop_are_shown(#[case] print: &str) {
    let course = Course::new();
    course.solve(
        "punch-bfs",
        &format!("pub fn min_punches(_: &puzzles::punch::Town) -> usize {{ {print}; loop {{}} }}"),
    );
    course.run("grade").expect(1).says("got 42");
}

#[rstest]
#[case("punch-bfs", "accepted/early-exit", "pop_front() {", "town", "is_blocked", 1)]
#[case("cylinder-dp-rec", "accepted/hash-map", "cols()).rev() {", "grid", "weight", 0)]
fn a_loop_that_only_prints_is_not_taken_for_another_method(
    #[case] exercise: &str,
    #[case] name: &str,
    #[case] place: &str,
    #[case] grid: &str,
    #[case] cell: &str,
    #[case] status: i32,
) {
    let prints = format!(
        "for r in 0..{grid}.rows() {{ for c in 0..{grid}.cols() {{ print!(\"{{}} \", {grid}.{cell}(r, c)) }} }}"
    );
    let (course, source) = (Course::new(), gallery_file(exercise, name));
    assert!(source.contains(place));
    course.solve(exercise, &source.replace(place, &format!("{place} {prints}")));
    let ran = course.run(&format!("grade {exercise}")).expect(status).says("ok   technique");
    assert_eq!(ran.out.contains("(work-for-prints)"), status == 1, "{}", ran.out);
}

#[test]
fn graders_that_run_at_once_agree_to_the_step() {
    let course = Course::new();
    std::fs::remove_dir_all(course.path("target")).unwrap();
    course.solve("cylinder-dp-rec", &reference("cylinder-dp-rec"));
    let grade = || course.run("grade cylinder-dp-rec --format json").expect(0).out;
    let reports = thread::scope(|scope| {
        [grade; 3].map(|grade| scope.spawn(grade)).map(|run| run.join().unwrap())
    });
    assert!(reports.iter().all(|report| *report == grade()));
}

#[test]
fn a_kept_result_follows_the_source_the_seed_and_the_rubric() {
    let course = Course::new();
    let grade = |seed| {
        course.run(&format!("grade cylinder-dp-iter --format json --seed {seed}")).json()["exercises"][0].take()
    };
    course.solve("cylinder-dp-iter", &reference("cylinder-dp-iter"));
    let first = grade(0);
    assert_eq!((&first["status"], &first["counterexample"]), (&json!("passed"), &json!(null)));
    assert_ne!(grade(1)["steps"], first["steps"]);

    for kept in grader::files_under(&course.path("target/gridwise/results")) {
        std::fs::write(kept, "{\"name\":").unwrap();
    }
    assert_eq!(grade(0), first);
    course.write(grader::Course::RUBRIC, course.read(grader::Course::RUBRIC).replace("50", "5"));
    assert_eq!(grade(0)["score"], 55);
    course.solve("cylinder-dp-iter", &gallery_file("cylinder-dp-iter", "wrong-answer/no-wrap"));
    assert_eq!(grade(0)["mistake"]["id"], "no-wraparound");
}

#[test]
fn colour_gives_way_to_no_color() {
    let course = Course::new();
    let forced = || {
        let mut command = course.command("grade");
        command.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR");
        command
    };
    assert!(finish(&mut forced(), "").out.contains('\x1b'));
    assert!(!finish(forced().env("NO_COLOR", "1"), "").out.contains('\x1b'));
}

#[test]
fn usage_errors_give_the_next_step() {
    Course::new().run("grade punch-dfs").expect(2).says("did you mean `punch-bfs`?");
    let outside = tempfile::tempdir().unwrap();
    finish(Command::new(GRIDWISE).current_dir(&outside).arg("grade"), "")
        .expect(2)
        .says("not in a course folder");
}

#[test]
fn the_written_cases_are_the_references_answers() {
    let course = Course::new();
    for exercise in problems::EXERCISES.iter().map(|exercise| exercise.name) {
        course.run(&format!("cases {exercise} --out {exercise} --seed 5")).expect(0);
        let inputs = grader::files_under(&course.path(exercise))
            .into_iter()
            .filter(|file| file.extension().unwrap() == "in");
        let read = |file: std::path::PathBuf| {
            [file.clone(), file.with_extension("ans")]
                .map(|file| std::fs::read_to_string(file).unwrap())
        };
        let (inputs, answers): (String, String) =
            inputs.map(|file| read(file).into()).unzip::<String, String, _, _>();
        course.write("all.in", inputs);
        assert_eq!(
            course.run(&format!("run {exercise} all.in --solutions")).expect(0).out,
            answers
        );
    }
}
