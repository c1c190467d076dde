//! The visible files are all of a marks folder: they can be copied, and deleting one undoes it.

use std::fs;

use classroom::{Options, Plan};
use rstest::rstest;
use runner::Sandbox;

use super::{
    BOTH, CANVAS_BOOK, GRADE, canvas, column, counted, grade, moodle, unstarted, unstarted_class,
};
use crate::course::{Course, reference};

const RUBRIC: &str = grader::Course::RUBRIC;
const WORKSHEET: &str =
    "Identifier,Grade,Maximum Grade,Last modified (grade)\nParticipant 1,,10,-\n";

fn mail(course: &Course, comment: &str, key: &str) {
    course.write("fix_chess.rs", unstarted("chess-dfs", comment));
    course.run(&grade(&format!("fix_chess.rs --student {key}"))).expect(0);
}

fn without_correctness(course: &Course) {
    course.write(RUBRIC, course.read(RUBRIC).replace("50", "0"));
}

#[test]
fn a_copy_in_another_course_gives_the_same_marks_and_upload() {
    let course = unstarted_class(canvas);
    course.write("exercises/punch-bfs/template.rs", "pub fn min_punches() {}");
    course.write(canvas(3, "a_b_punch.rs"), "pub fn min_punches() {}");
    course.write("book.csv", CANVAS_BOOK);
    course.run(&format!("{GRADE} {BOTH} --gradebook book.csv --seed 7")).expect(0);
    course.write("book.csv", CANVAS_BOOK.replacen("S,\n", "S,0\n", 3));
    course.write("lib.rs", reference("chess-dfs"));
    course.run(&grade("lib.rs --student 2")).expect(0);
    let results = ["grades.csv", "upload.csv", "entries.csv", "feedback/2.txt"];
    let expected = results.map(|name| course.read(&format!("out/{name}")));
    assert!(expected[1].ends_with(",10\nB,2,S,5\n"));

    let colleague = Course::new();
    without_correctness(&colleague);
    for file in grader::list_files(&course.path("out")).unwrap() {
        let name = file.strip_prefix(course.path("")).unwrap();
        if !name.starts_with("out/.results") && !results.iter().any(|made| name.ends_with(made)) {
            colleague.write(name, fs::read(&file).unwrap());
        }
    }
    drop(course);
    colleague.run(&grade("")).expect(0).says("the course's rubric differs");
    assert_eq!(results.map(|name| colleague.read(&format!("out/{name}"))), expected);
    assert!(!colleague.path("out/replaced").exists());
}

#[test]
fn deleting_a_file_takes_it_back() {
    let course = unstarted_class(canvas);
    course.run(GRADE).expect(0);
    course.write("lib.rs", reference("chess-dfs"));
    course.run(&grade("lib.rs --student 1")).expect(0);
    assert_eq!(course.read("out/received/002-lib.rs"), reference("chess-dfs"));

    fs::remove_file(course.path("out/received/002-lib.rs")).unwrap();
    let again = course.run(&grade("lib.rs --student 2")).expect(0);
    again.says("002-lib.rs is gone").says("1 chess-dfs: 100 -> 0").says("2 chess-dfs: 0 -> 100");
    // Put back, it is still that student's.
    course.write("out/received/002-lib.rs", reference("chess-dfs"));
    course.write("out/received/notes.txt", "mine");
    course.run(&grade("")).expect(0).says("1 chess-dfs: 0 -> 100").says("notes.txt has no number");

    fs::remove_file(course.path("out/assignment.toml")).unwrap();
    course.run(&grade("")).expect(2).says("assignment.toml is gone");
}

#[rstest]
#[case::moodle(|_: &str| moodle(1, "a_b_chess.rs"))]
#[case::canvas_with_its_old_id(|text: &str| format!("in/name_1_{}_a_b_chess.rs", text.len()))]
fn a_file_that_is_handed_in_once_more_counts(#[case] entry: fn(&str) -> String) {
    let course = Course::new();
    for (download, comment) in [("monday", "A"), ("tuesday", "BB"), ("friday", "A")] {
        let path = entry(comment).replace("in/", &format!("{download}/"));
        course.write(path, unstarted("chess-dfs", comment));
        course.run(&grade(download)).expect(0);
        assert_eq!(counted(&course, "1"), comment);
    }
    course.run(&grade("tuesday")).expect(0).says("changes nothing").says("--student KEY");
    assert_eq!(counted(&course, "1"), "A");
    course.run(&grade("tuesday --student 1")).expect(0);
    assert_eq!(counted(&course, "1"), "BB");
}

#[test]
fn a_mailed_file_that_is_given_again_undoes_no_later_one() {
    let course = unstarted_class(moodle);
    course.run(GRADE).expect(0);
    for comment in ["one", "two", "one"] {
        mail(&course, comment, "1");
    }
    assert_eq!(counted(&course, "1"), "two");
}

#[test]
fn a_run_that_came_between_loses_nothing() {
    let course = unstarted_class(canvas);
    course.run(GRADE).expect(0);
    course.write("slow_chess.rs", unstarted("chess-dfs", "slow"));
    let options = Options {
        downloads: vec![course.path("slow_chess.rs")],
        out: course.path("out"),
        student: Some("1".to_owned()),
        ..Options::default()
    };
    let folder = grader::Course::around(&course.path("")).unwrap();
    let plan = Plan::new(&folder, &options).unwrap();
    mail(&course, "quick", "2");
    plan.run(|seed| folder.grader(Sandbox::Off, seed), 1, |_, _| {}).unwrap();
    assert_eq!(["1", "2"].map(|key| counted(&course, key)), ["slow", "quick"]);
}

#[test]
fn a_run_for_one_student_changes_nobody_else() {
    let course = Course::new();
    for student in 1..=2 {
        course.write(canvas(student, "a_b_rec.rs"), unstarted("cylinder-dp-rec", ""));
        course.write(canvas(student, "a_b_nonrec.rs"), unstarted("cylinder-dp-iter", ""));
    }
    course.run(GRADE).expect(0);
    course.write("lib.rs", reference("cylinder-dp-iter"));
    course.run(&grade("lib.rs --student 1 --exercise cylinder-dp-iter")).expect(0);
    assert_eq!(column(&course, "score"), ["0", "100", "0", "0"]);
    for flag in ["--due 2026-10-05", "--exercise chess-dfs"] {
        course.run(&grade(&format!("--student 1 {flag}"))).expect(2).says("the whole class");
    }

    // As if another version had given the last marks.
    let record = course.read("out/record.json").replace("\"score\":100.0", "\"score\":90.0");
    course.write("out/record.json", record);
    course.run(&grade("lib.rs --student 2")).expect(2).says("(1 cylinder-dp-iter)");
    assert!(!course.path("out/received/003-lib.rs").exists());
    course.run(&grade("")).expect(0);
    course.run(&grade("--student 2")).expect(0);
}

#[test]
fn the_rubric_and_the_templates_change_only_when_asked() {
    let course = unstarted_class(canvas);
    course.run(GRADE).expect(0);
    let first = course.read(RUBRIC);
    without_correctness(&course);
    course.write("exercises/chess-dfs/template.rs", "fn next_lab() {}");
    course.write(canvas(4, "a_b_chess.rs"), unstarted("chess-dfs", ""));
    for words in ["--student 1", "in", ""] {
        course.run(&grade(words)).expect(0).says("the course's rubric differs");
        assert_eq!(column(&course, "max")[0], "100");
        assert!(!course.path("out/templates").exists());
    }
    course.run(&grade("--student 1 --update-rubric")).expect(2).says("the whole class");
    course.run(&grade("--update-rubric")).expect(0);
    assert_eq!(column(&course, "max")[0], "50");
    assert_eq!(course.read("out/replaced/rubric.toml"), first);
    assert_eq!(course.read("out/templates/chess-dfs.rs"), "fn next_lab() {}");

    course.write("out/rubric.toml", first.replace("50", "10"));
    course.run(&grade("")).expect(0);
    assert_eq!(column(&course, "max")[0], "60");
    assert_eq!(course.read("out/replaced/rubric.2.toml"), course.read(RUBRIC));
    fs::remove_file(course.path("out/rubric.toml")).unwrap();
    course.run(&grade("")).expect(2).says("rubric.toml is gone");
}

#[test]
#[cfg(unix)]
fn a_link_is_not_followed_and_still_waits_for_review() {
    let course = Course::new();
    course.write("in/s1/target/debug/huge", "");
    let solution = course.path("solutions/chess-dfs/src/lib.rs");
    std::os::unix::fs::symlink(solution, course.path("in/s1/a_b_chess.rs")).unwrap();
    course.write("in/s2/a_b_chess.rs", unstarted("chess-dfs", ""));
    for words in ["in", ""] {
        course.run(&grade(words)).expect(0).says("a_b_chess.rs cannot be read: it is a link");
    }
    assert_eq!(grader::list_files(&course.path("out/received")).unwrap().len(), 1);
}

#[test]
fn a_file_for_either_exercise_is_settled_by_giving_it_again() {
    let course = Course::new();
    course.write(canvas(1, "a_b_rec.rs"), reference("cylinder-dp-rec"));
    course.write(canvas(1, "a_b_nonrec.rs"), unstarted("cylinder-dp-iter", ""));
    course.run(GRADE).expect(0);
    course.write("lib.rs", reference("cylinder-dp-iter"));
    course.run(&grade("lib.rs --student 1")).expect(0).says("with --student 1 and --exercise NAME");
    assert_eq!(column(&course, "status"), ["needs-review", "needs-review"]);

    let again = course.run(&grade("lib.rs --student 1 --exercise cylinder-dp-iter")).expect(0);
    assert!(!again.err.contains("--exercise NAME"), "{}", again.err);
    assert_eq!(column(&course, "score"), ["100", "100"]);
}

#[test]
fn a_file_that_went_to_another_student_first_is_pointed_out() {
    let course = unstarted_class(canvas);
    course.run(GRADE).expect(0);
    mail(&course, "fix", "1");
    let again = course.run(&grade("fix_chess.rs --student 2")).expect(0);
    again.says("also given to 1").says("delete received/002-fix_chess.rs");

    // A class's download has each student's own files.
    for key in 1..=2 {
        let taken = course.run(&grade(&format!("in --student {key}"))).expect(0);
        assert!(!taken.err.contains("also given"), "{}", taken.err);
    }
}

#[rstest]
#[case::another_column(canvas, CANVAS_BOOK, "Lab (7)", "Next lab (8)")]
#[case::other_participants(moodle, WORKSHEET, "Participant ", "Participant 9")]
fn the_next_assignments_gradebook_may_take_the_same_name(
    #[case] entry: fn(u32, &str) -> String,
    #[case] book: &str,
    #[case] ours: &str,
    #[case] next: &str,
) {
    let course = unstarted_class(entry);
    course.write("book.csv", book);
    course.run(&format!("{GRADE} {BOTH} --gradebook book.csv")).expect(0);
    let upload = course.read("out/upload.csv");

    course.write("book.csv", book.replace(ours, next));
    for words in ["--student 1", ""] {
        course.run(&grade(words)).expect(0).says("the folder's copy of the last gradebook is used");
        assert_eq!(course.read("out/upload.csv"), upload);
        assert_eq!(course.read("out/gradebook.csv"), book);
    }
    course.run(&grade("--gradebook book.csv")).expect(2);
}

#[test]
fn a_copy_beside_a_received_file_does_not_take_its_place() {
    let course = unstarted_class(canvas);
    course.run(GRADE).expect(0);
    mail(&course, "fix", "1");
    let settings = course.read("out/assignment.toml");
    for copy in ["002-fix_chess copy.rs", "002-fix_chess.rs~", "002-fix/a_b_chess.rs"] {
        course.write(format!("out/received/{copy}"), unstarted("chess-dfs", "copy"));
    }
    course.run(&grade("")).expect(0).says("002-fix has the number of 002-fix_chess.rs");
    assert_eq!(counted(&course, "1"), "fix");
    assert_eq!(course.read("out/assignment.toml"), settings);
}
