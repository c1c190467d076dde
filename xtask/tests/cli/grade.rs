//! `grade`, `cases` and `check`

use std::process::Command;
use std::thread;

use rstest::rstest;
use serde_json::json;

use crate::course::{Course, GRIDWISE, finish, reference, specimen};

/// Step counts and stack sizes differ between compilers and processors.
fn without_measures(report: &str) -> String {
    let is_measured = |line: &&str| {
        line.contains("technique")
            || line.contains("step budget")
            || line.starts_with(&" ".repeat(27))
    };
    report.lines().filter(|line| !is_measured(line)).collect::<Vec<_>>().join("\n")
}

#[test]
fn templates_are_not_started() {
    insta::assert_snapshot!(Course::new().run("grade").expect(1).out);
}

#[rstest]
#[case("cylinder-dp-iter", "wrong-answer/no-wrap")]
#[case("cylinder-dp-iter", "wrong-answer/route-by-column-minimum")]
#[case("cylinder-dp-iter", "panic/row-minus-one")]
#[case("punch-bfs", "wrong-answer/full-five-by-five")]
#[case("chess-dfs", "wrong-answer/visited-set")]
fn a_wrong_solution_is_explained(#[case] exercise: &str, #[case] name: &str) {
    let course = Course::new();
    course.solve(exercise, &specimen(exercise, name));
    let report = course.run(&format!("grade {exercise}")).expect(1).out;
    insta::assert_snapshot!(name.replace('/', "-"), without_measures(&report));
}

#[test]
fn every_gallery_solution_gets_its_verdict() {
    Course::new().run("check --seeds 1").expect(0).says("0 faults");
}

#[test]
fn check_notices_a_misfiled_solution_and_an_edited_template() {
    let course = Course::new();
    for exercise in problems::EXERCISES {
        let gallery = course.path(format!("solutions/{}/gallery", exercise.name));
        std::fs::remove_dir_all(&gallery).and_then(|()| std::fs::create_dir(gallery)).unwrap();
    }
    course.write("solutions/chess-dfs/gallery/panic/right.rs", reference("chess-dfs"));
    course.solve("punch-bfs", "");
    course
        .run("check --seeds 1")
        .expect(1)
        .says("is accepted, not panic")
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

#[test]
fn graders_that_run_at_once_agree_to_the_step() {
    let course = Course::new();
    std::fs::remove_dir_all(course.path("target")).unwrap();
    course.solve("cylinder-dp-rec", &reference("cylinder-dp-rec"));
    let grade = || course.run("grade cylinder-dp-rec --format json").expect(0).out;
    let reports =
        thread::scope(|scope| [(); 3].map(|()| scope.spawn(grade)).map(|run| run.join().unwrap()));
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
    course.solve("cylinder-dp-iter", &specimen("cylinder-dp-iter", "wrong-answer/no-wrap"));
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

#[cfg(unix)]
#[test]
fn a_compiler_that_cannot_count_gives_no_mark() {
    use std::os::unix::fs::PermissionsExt;

    let course = Course::new();
    course.write("rustc.sh", "#!/bin/sh\ncase \"$*\" in *sancov*) echo 'error: unknown pass' >&2; exit 1;; esac\nexec rustc \"$@\"\n");
    std::fs::set_permissions(course.path("rustc.sh"), PermissionsExt::from_mode(0o755)).unwrap();
    let mut grade = course.command("grade chess-dfs --solutions");
    finish(grade.env("RUSTC", course.path("rustc.sh")), "")
        .expect(2)
        .says("cannot count steps")
        .says("50/50");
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
