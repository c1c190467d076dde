//! `watch`, `hint`, `reset` and `submit`

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use rstest::rstest;

use crate::course::{Course, finish, gallery_file, reference};

#[test]
fn watch_marks_each_save_and_obeys_its_keys() {
    let course = Course::new();
    let mut command = course.command("watch");
    let mut watch = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut keys = watch.stdin.take().unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut expect_screen = |part: &str| {
        let mut screen = String::new();
        while !screen.contains("Watching") {
            screen += &lines.next().unwrap();
        }
        assert!(screen.contains(part), "{screen}");
    };
    expect_screen("0 of ");
    keys.write_all(b"\x1bOQh").unwrap(); // F2, and then h.
    expect_screen("Hint 1 of ");
    course.solve("punch-bfs", &gallery_file("punch-bfs", "wrong-answer/only-walks"));
    expect_screen("Part 1, walk: done");
    course.solve("punch-bfs", &" ".repeat(2 << 20));
    expect_screen("too large");
    course.solve("punch-bfs", "");
    expect_screen("saved in .backups/punch-bfs-1.rs");
    course.write("exercises/punch-bfs/template.rs", "fn new_template() {}");
    course.solve("punch-bfs", "fn new_template() {}");
    expect_screen("write your code in");
    course.solve("chess-dfs", &reference("chess-dfs")); // This saves by renaming.
    expect_screen("Full marks");
    keys.write_all(b"r").unwrap();
    expect_screen("Replay: file://");
    course.solve("chess-dfs", &gallery_file("chess-dfs", "wrong-answer/strict-bounds"));
    expect_screen("fallen. .backups/chess-dfs-best.rs gets 100");
    expect_screen("Replay: file://");
    course.solve("chess-dfs", &(reference("chess-dfs") + "// the last save\n"));
    expect_screen("1 of ");
    expect_screen("Replay: file://");
    // The exercise in view has passed, so the hints are for the next.
    keys.write_all(b"hhenq").unwrap();
    expect_screen("cylinder-dp-rec");
    expect_screen("Hint 2 of ");
    expect_screen("Hint 1 of ");
    expect_screen("exercises/cylinder-dp-iter/README.md");
    assert!(watch.wait().unwrap().success());
    assert!(course.read("target/gridwise/replay.html").contains("the last save"));
}

#[test]
fn a_bare_hint_starts_from_the_work_in_hand() {
    let course = Course::new();
    course.run("hint").expect(0).says("chess-dfs\n");
    course.solve("chess-dfs", &gallery_file("chess-dfs", "wrong-answer/else-if"));
    let hint = course.run("hint").expect(0).out;
    assert!(hint.starts_with("chess-dfs\n\nWhat is wrong now\n"), "{hint}");
    assert!(hint.contains("reach (2 2) twice"), "{hint}");
    finish(course.command("hint").current_dir(course.path("exercises/cylinder-dp-rec/src")), "")
        .expect(0)
        .says("cylinder-dp-rec\n");
}

#[test]
fn a_courses_own_template_and_hints_are_used() {
    let course = Course::new();
    let template = "pub fn count_paths() { todo!(\"ours\") }\n";
    course.write("exercises/chess-dfs/template.rs", template);
    course.write(
        "exercises/chess-dfs/hints.md",
        "\u{feff}One\r\n  two\r\n--- \r\n\r\nThree\r\n---\r\n",
    );
    course.run("reset chess-dfs").expect(0);
    assert_eq!(course.read("exercises/chess-dfs/src/lib.rs"), template);
    finish(&mut course.command("run chess-dfs"), "(1 1)(2 2)").expect(1).says("not started");
    course.run("submit --name A,B").expect(1).says("nothing to hand in");
    course.run("hint chess-dfs").expect(0).says("Hint 1 of 2\n  One\n    two\n\n");
}

#[test]
fn an_exercise_that_was_not_set_is_refused() {
    let course = Course::new();
    std::fs::remove_dir_all(course.path("exercises/chess-dfs")).unwrap();
    for command in ["reset", "hint", "watch", "run", "grade"] {
        course.run(&format!("{command} chess-dfs")).expect(2).says("not in this course");
    }
}

#[test]
fn submit_warns_of_broken_and_old_files() {
    let course = Course::new();
    course.solve("chess-dfs", "pub fn count_paths(");
    course.write("submission/A_B_punch.rs", "from last week");
    let ran = course.run("submit --name A,B").expect(0);
    assert_eq!(ran.err.matches("warning:").count(), 2, "{}", ran.err);
    ran.says("lib.rs does not compile").says("A_B_punch.rs is an old file");
    assert_eq!(course.read("submission/A_B_punch.rs"), "from last week");
}

#[test]
fn hints_come_one_at_a_time_from_any_folder() {
    let course = Course::new();
    assert!(!course.run("hint chess-dfs").expect(0).says("Hint 1 of 3").out.contains("Hint 2"));
    let mut below = course.command("hint chess-dfs");
    finish(below.current_dir(course.path("exercises/punch-bfs/src")), "")
        .expect(0)
        .says("Hint 2 of 3");
}

/// A letter for each part: `x` if it is done, `>` if it is next, and `.` if it comes later.
#[rstest]
#[case("cylinder-dp-rec", "too-many-steps/no-memo", "x>x")]
#[case("cylinder-dp-rec", "wrong-technique/unused-recursion", ">.x")]
#[case("cylinder-dp-rec", "wrong-answer/recursive-greedy", ">..")]
#[case("cylinder-dp-iter", "wrong-answer/costs-only", "x>")]
#[case("cylinder-dp-iter", "wrong-answer/flat-and-backwards", ">.")]
#[case("punch-bfs", "wrong-answer/only-walks", "x>.")]
#[case("punch-bfs", "wrong-technique/dijkstra", "xx>")]
#[case("chess-dfs", "wrong-technique/formula", ">.")]
#[case("chess-dfs", "too-many-steps/checks-for-repeats", "x>")]
fn the_parts_that_are_done_get_ticks(#[case] name: &str, #[case] file: &str, #[case] ticks: &str) {
    let course = Course::new();
    course.solve(name, &gallery_file(name, file));
    let report = course.run("grade").expect(1).out;
    let letter = |line: &str| match line.rsplit(": ").next() {
        Some("done") => 'x',
        Some("work on this next") => '>',
        _ => '.',
    };
    let shown: String =
        report.lines().filter(|line| line.contains("] Part ")).map(letter).collect();
    assert_eq!(shown, ticks, "{report}");
}

#[rstest]
#[case("punch-bfs", "wrong-answer/three-by-three", "Part 2, punch: work on")]
#[case("punch-bfs", "wrong-answer/right-and-down", "Part 1, walk: work on")]
#[case("cylinder-dp-iter", "wrong-answer/reversed", "Part 2, find the route: work on")]
fn a_mistake_with_no_name_is_placed_by_its_answer(
    #[case] name: &str,
    #[case] file: &str,
    #[case] next: &str,
) {
    let course = Course::new();
    course.solve(name, &gallery_file(name, file));
    let mut json = course.run(&format!("grade {name} --format json")).json()["exercises"][0].take();
    json["mistakes"] = serde_json::json!([]);
    let shown = grader::render::terminal(&[serde_json::from_value(json).unwrap()], None);
    assert!(shown.contains(next), "{shown}");
}

#[test]
fn hints_follow_the_student_to_the_next_part() {
    let course = Course::new();
    course.run("hint cylinder-dp-iter").says("Hint 1 of 4\n  Fill in the example's");
    course.solve("cylinder-dp-iter", &gallery_file("cylinder-dp-iter", "wrong-answer/costs-only"));
    let hint = course.run("hint").says("Hint 1 of 2\n  When you choose the cheapest").out;
    assert!(!hint.contains("Hint 2"), "{hint}");
}

#[test]
fn work_that_a_template_replaced_is_found_again() {
    let course = Course::new();
    course.solve("chess-dfs", &reference("chess-dfs"));
    course.run("grade chess-dfs").expect(0);
    course.solve("chess-dfs", problems::named("chess-dfs").unwrap().template);
    for command in ["grade", "grade --format json", "hint", "submit --name A,B"] {
        course.run(command).says(".backups/chess-dfs-1.rs");
    }
    // Neither a new start nor somebody else's file replaces it.
    course.solve("chess-dfs", "fn again() {}");
    course.run("grade").expect(1);
    course.run("grade chess-dfs --solutions").expect(0);
    assert_eq!(course.read(".backups/chess-dfs-1.rs"), reference("chess-dfs"));
    assert_eq!(course.read(".backups/chess-dfs-last-marked.rs"), "fn again() {}");
}

#[test]
fn reset_keeps_every_backup() {
    let course = Course::new();
    for work in ["first", "second"] {
        course.solve("chess-dfs", work);
        course.run("reset chess-dfs").expect(0).says(".backups/");
    }
    let files =
        [".backups/chess-dfs-1.rs", ".backups/chess-dfs-2.rs", "exercises/chess-dfs/src/lib.rs"];
    let template = problems::named("chess-dfs").unwrap().template;
    assert_eq!(files.map(|file| course.read(file)), ["first", "second", template]);
}

#[test]
fn submit_writes_what_is_started_and_a_class_reads_it() {
    let course = Course::new();
    course.solve("cylinder-dp-iter", &reference("cylinder-dp-iter"));
    finish(course.command("submit --name").arg("de la Last, First"), "").expect(0).says("100/100");
    assert_eq!(
        grader::files_under(&course.path("submission")),
        [course.path("submission").join("de-la-Last_First_nonrec.rs")]
    );
    course
        .run("grade-class submission --out out --dry-run")
        .expect(0)
        .says("de-la-last_first")
        .says("-> cylinder-dp-iter\n");
    course.run("submit --name Last").expect(2).says("with a comma");
}

#[test]
fn the_best_file_outlasts_worse_saves() {
    let course = Course::new();
    let best = gallery_file("chess-dfs", "wrong-technique/formula");
    // As an earlier release left it.
    course.write(".backups/chess-dfs-last-marked.rs", &best);
    for worse in [&gallery_file("chess-dfs", "wrong-answer/visited-set"), "fn oops("] {
        course.solve("chess-dfs", worse);
        course.run("grade chess-dfs").expect(1);
        assert_eq!(course.read(".backups/chess-dfs-best.rs"), best);
        assert_eq!(course.read(".backups/chess-dfs-last-marked.rs"), worse);
    }
    course.solve("chess-dfs", &reference("chess-dfs"));
    course.run("grade chess-dfs").expect(0);
    assert_eq!(course.read(".backups/chess-dfs-best.rs"), reference("chess-dfs"));
}

#[test]
fn reset_points_to_no_empty_backup() {
    let course = Course::new();
    course.solve("chess-dfs", "fn work() {}");
    course.run("grade chess-dfs").expect(1);
    course.solve("chess-dfs", "\n");
    course.run("reset chess-dfs").expect(0).says(".backups/chess-dfs-1.rs");
    assert_eq!(course.read(".backups/chess-dfs-1.rs"), "fn work() {}");
}

#[test]
fn submit_and_the_backups_copy_the_students_bytes() {
    let course = Course::new();
    let bytes = b"// \xf1\xf2\xe5\xed\xe0\r\nfn work() {}";
    course.write("exercises/chess-dfs/src/lib.rs", bytes);
    course.solve("punch-bfs", "fn last_week() {}");
    course.run("submit chess-dfs --name A,B").expect(0);
    for copy in ["submission/A_B_chess.rs", ".backups/chess-dfs-best.rs"] {
        assert_eq!(std::fs::read(course.path(copy)).unwrap(), bytes);
    }
    assert!(!course.path("submission/A_B_punch.rs").exists());
}

#[test]
fn a_worse_file_replaces_no_better_one_without_a_word() {
    let course = Course::new();
    let submit = || course.run("submit --name A,B").expect(0);
    course.solve("chess-dfs", &reference("chess-dfs"));
    assert!(!submit().err.contains("warning"));
    assert!(!course.run("grade chess-dfs").err.contains("older"));

    course.solve("chess-dfs", "pub fn count_paths( {");
    course.run("grade chess-dfs").says("submission/ is older").says("chess-dfs-best.rs gets 100");
    submit().says("Your mark has fallen").says("saved in .backups/chess-dfs-1.rs");
    assert_eq!(course.read(".backups/chess-dfs-1.rs"), reference("chess-dfs"));

    // The newest backup is now the one that does not compile.
    course.solve("chess-dfs", "");
    course.run("grade chess-dfs").says("saved in .backups/chess-dfs-best.rs");
}

#[test]
fn a_wrong_name_leads_only_to_the_exercises_of_the_course() {
    let course = Course::new();
    std::fs::remove_dir_all(course.path("exercises/cylinder-dp-iter")).unwrap();
    let told = course.run("hint cylinder").expect(2).says("did you mean `cylinder-dp-rec`").err;
    assert!(!told.contains("dp-iter"), "{told}");
}
