//! A marks folder is one assignment. Templates need no compiler, so most files here are those.

use rstest::rstest;

use super::{
    BOTH, CANVAS_BOOK, GRADE, blackboard, canvas, class, column, grade, grades, moodle, unstarted,
    unstarted_class,
};
use crate::course::{Course, reference};

#[test]
fn a_rerun_keeps_the_settings() {
    let course = unstarted_class(canvas);
    course
        .write("book.csv", CANVAS_BOOK.replace("C,3,S,", "C,3,S,EX").replace("B,2,S,", "B,2,S,9"));
    let flags = format!(
        "{BOTH} --gradebook book.csv --as-zero missing --due 2026-10-05 --seed {}",
        u64::MAX
    );
    course
        .run(&format!("{GRADE} {flags} --dry-run"))
        .expect(0)
        .says("`Lab (7)`, out of 10")
        .says("3: excused");
    let first =
        course.run(&format!("{GRADE} {flags}")).expect(0).says("2: has a mark").says("3: excused");
    let upload = course.read("out/upload.csv");
    assert_eq!(upload, "Student,ID,Section,Lab (7)\nPoints Possible,,,10\nA,1,S,0\nD,4,S,0\n");

    for again in [GRADE, &GRADE.replace(" in ", " ")] {
        let rerun =
            course.run(again).expect(0).says(&format!("seed {}; due 2026-10-05 23:59", u64::MAX));
        assert!(!rerun.out.contains("moved") && !rerun.out.contains("Replaced"), "{}", rerun.out);
        assert_eq!(course.read("out/upload.csv"), upload);
    }
    assert!(!first.err.contains("students' own"));
    course.run(&format!("{GRADE} --seed 0 --replace")).expect(0).says("the students' own");
    assert!(course.read("out/upload.csv").contains("B,2,S,0\nD"));
}

#[test]
fn an_appeal_replaces_only_that_students_mark() {
    let course = unstarted_class(canvas);
    course.write("book.csv", CANVAS_BOOK.replace("S,\n", "S,9\n"));
    course.run(&format!("{GRADE} {BOTH} --gradebook book.csv")).expect(0);
    course.run(&format!("{GRADE} --student 2 --replace")).expect(0).says("1: has a mark");
    assert!(course.read("out/upload.csv").ends_with(",10\nB,2,S,0\n"));
}

#[test]
fn one_students_files_update_only_that_student() {
    let course = unstarted_class(canvas);
    course.write("book.csv", CANVAS_BOOK);
    course.run(&format!("{GRADE} {BOTH} --gradebook book.csv")).expect(0);
    let mut expected = grades(&course);

    course.write("late/name_LATE_4_1000_chess.rs", reference("chess-dfs"));
    course.run(&grade("late")).expect(0).says("4 chess-dfs: missing -> 100").says("Late");
    course.write("My_Name_chess.rs", reference("chess-dfs"));
    course.run(&grade("My_Name_chess.rs")).expect(0).says("not uploaded (1): my_name");
    // Beside another download, the file is not taken for this student's.
    course.run(&grade("in My_Name_chess.rs --student 1")).expect(0).says("chess-dfs: 0/100");
    course.run(&grade("My_Name_chess.rs --student 9")).expect(2).says("no student has the key `9`");
    course.run(&grade("My_Name_chess.rs --student 2")).expect(0).says("Feedback for B (2)");
    // The first download undoes neither.
    course.run(GRADE).expect(0);

    expected[4] = "2,B,chess-dfs,passed,100,100".to_owned();
    expected[8] = "4,D,chess-dfs,passed,100,100".to_owned();
    assert_eq!(grades(&course), expected);
    assert!(course.read("out/upload.csv").ends_with("A,1,S,0\nB,2,S,5\nC,3,S,0\n"));
    assert_eq!(column(&course, "late")[7], "yes");
}

#[rstest]
#[case::blackboard(blackboard, |file: &str| blackboard(1, file).replace("10-02", "10-03"))]
#[case::canvas(canvas, |file: &str| format!("in/name_1_{}_{file}", 2000 + file.len()))]
#[case::moodle(moodle, |file: &str| moodle(1, file))]
fn a_fix_outlasts_the_old_file_in_a_changed_download(
    #[case] entry: fn(u32, &str) -> String,
    #[case] later: fn(&str) -> String,
) {
    let course = unstarted_class(entry);
    let counts = |comment: &str| {
        course.run(GRADE).expect(0);
        let key = grades(&course)[1].split(',').next().unwrap().to_owned();
        let source = course.read(&format!("out/similarity/chess-dfs/students/{key}/lib.rs"));
        assert_eq!(source, unstarted("chess-dfs", comment));
        key
    };
    let key = counts("first");
    course.write("a_b_chess.rs", unstarted("chess-dfs", "fix"));
    course.run(&grade(&format!("a_b_chess.rs --student {key}"))).expect(0);
    course.write(later("report.pdf"), "%PDF");
    counts("fix");
    counts("fix");
    course.write(later("a_b_chess.rs"), unstarted("chess-dfs", "newer"));
    counts("newer");
}

#[test]
fn a_mailed_fix_needs_no_name_and_leaves_late_work_late() {
    let course = Course::new();
    course.write(blackboard(1, "a_b_chess.rs"), "pub fn count_paths() {}");
    course.run(&format!("{GRADE} --due 2026-10-02T23:00")).expect(0);
    course.write("lib.rs", reference("chess-dfs"));
    course.run(&grade("lib.rs --student s1")).expect(0).says("chess-dfs: 100/100");
    assert_eq!(column(&course, "late"), ["41 min"]);
}

#[test]
fn an_exercise_taken_from_a_stray_file_is_doubted_on_a_rerun_too() {
    let course = Course::new();
    for student in 1..=9 {
        course.write(canvas(student, "a_b_chess.rs"), unstarted("chess-dfs", ""));
    }
    course.write(canvas(1, "a_b_punch.rs"), unstarted("punch-bfs", ""));
    for _ in 0..2 {
        course.run(GRADE).expect(0).says("only 1 of 9 students handed in punch-bfs");
    }
}

#[test]
fn notes_in_the_previous_grades_are_kept() {
    let course = unstarted_class(blackboard);
    let run_with = |mark: u32| {
        let overrides = format!("student,exercise,mark,reason\ns1,chess-dfs,{mark},seen");
        course.write("out/overrides.csv", overrides);
        course.run(GRADE).expect(0);
    };
    [10, 20, 20].into_iter().for_each(run_with);
    assert!(course.read("out/grades.previous.csv").contains("failed,10,"));
    course.write("out/grades.previous.csv", "my notes");
    run_with(30);
    assert_eq!(course.read("out/replaced/grades.previous.csv"), "my notes");
}

#[test]
fn a_folder_is_read_as_it_now_is() {
    let course = Course::new();
    let counts = |comment: &str| {
        course.run(GRADE).expect(0);
        assert_eq!(
            course.read("out/similarity/chess-dfs/students/s/lib.rs"),
            unstarted("chess-dfs", comment)
        );
    };
    for comment in ["one", "two", "one"] {
        course.write("in/s/a_b_chess.rs", unstarted("chess-dfs", comment));
        counts(comment);
    }
    course.write("in/s/a_b_chess.cpp", "int main() {}");
    course.run(GRADE).expect(0).says("To review");
    std::fs::remove_file(course.path("in/s/a_b_chess.cpp")).unwrap();
    counts("one");
}

#[rstest]
#[case(blackboard, |student| blackboard(student, "a_b_chess.rs").replace("Lab 3", "Lab 4"), "`Lab 4`, not `Lab 3`")]
#[case(moodle, |student| moodle(student, "a_b_chess.rs").replace("_assign", "0_assign"), "other numbers")]
#[case(canvas, |student| canvas(student, "a_b_chess.rs").replace("_99", "_199"), "none of their files")]
#[case(canvas, |_| canvas(1, "a_b_rec.rs"), "is of cylinder-dp-rec, not")]
#[case(|student, file: &str| format!("in/s{student}/{file}"), |student| format!("in/s{student}/a_b_chess.rs"), "none of their files")]
fn another_assignment_is_refused(
    #[case] entry: fn(u32, &str) -> String,
    #[case] other: fn(u32) -> String,
    #[case] sign: &str,
) {
    let course = unstarted_class(entry);
    course.run(GRADE).expect(0);
    let before = course.read("out/assignment.toml");
    for student in 1..=3 {
        course.write(other(student).replace("in/", "next/"), "fn work() {}");
    }
    course.run(&grade("next")).expect(2).says("holds another assignment").says(sign);
    assert_eq!(course.read("out/assignment.toml"), before);
}

#[test]
fn an_override_is_flagged_until_it_is_confirmed_under_new_points() {
    let course = unstarted_class(blackboard);
    let overrides = "student,exercise,mark,reason\ns1,chess-dfs,40,seen";
    course.write("out/overrides.csv", overrides);
    course.run(GRADE).expect(0);
    let rubric = course.read(grader::Course::RUBRIC).replace("format = 1", "format = 2");
    course.write(grader::Course::RUBRIC, rubric + "[exercise.chess-dfs.points]\ncorrectness = 0\n");
    for _ in 0..2 {
        course
            .run(&grade("--update-rubric"))
            .expect(0)
            .says("s1 chess-dfs was set out of 100, but the rubric's total is now 50");
    }
    course.write("out/overrides.csv", format!("{overrides} again"));
    assert!(!course.run(GRADE).expect(0).out.contains("was set out of"));
    assert!(grades(&course)[2].ends_with("40,50") && grades(&course)[1].ends_with("0,100"));
}

#[test]
fn the_courses_own_template_and_exercises_are_used() {
    let course = unstarted_class(blackboard);
    std::fs::remove_dir_all(course.path("exercises/punch-bfs")).unwrap();
    let template = "pub fn count_paths() {}";
    course.write("exercises/chess-dfs/template.rs", template);
    course.write(blackboard(1, "a_b_chess.rs"), template);
    course.run(GRADE).expect(0).says("assigned chess-dfs.").says("3 not-started");
    assert_eq!(course.read("out/similarity/chess-dfs/base/lib.rs"), template);
    let oracle = problems::named("chess-dfs").unwrap().problem.oracle_solution();
    assert_eq!(
        std::fs::read_to_string(course.path("out/similarity/chess-dfs/students/(oracle)/lib.rs"))
            .ok(),
        oracle
    );
}

#[test]
fn a_student_whose_folder_is_misnamed_gets_no_zero() {
    let course = unstarted_class(moodle);
    course.write(
        "book.csv",
        "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\n\
         Participant 1,=Name 1,,10,-\nParticipant 2,=Name 2,,10,-\nParticipant 3,Renamed,,10,-\n",
    );
    course.run(&format!("{GRADE} {BOTH} --gradebook book.csv --as-zero missing")).says("no zeros");
    let upload = course.read("out/upload.csv");
    assert!(upload.contains("Participant 1") && !upload.contains("Participant 3"), "{upload}");
}

#[test]
fn lateness_and_drafts_are_noted() {
    let late = |course: &Course| Vec::from_iter(column(course, "late").into_iter().step_by(2));
    let course = unstarted_class(blackboard);
    course.run(&format!("{GRADE} --due 2026-10-02T23:00")).expect(0);
    assert_eq!(late(&course), ["41 min"; 3]);

    let course = unstarted_class(moodle);
    course.write(
        "book.csv",
        "Identifier,Status,Grade,Maximum Grade,Last modified (submission),Last modified (grade)\n\
         Participant 1,Submitted for grading - 2 hours late,,10,-,-\n\
         Participant 2,Draft (not submitted),,10,\"Friday, 2 October 2026, 9:00 AM\",-\n\
         Participant 3,Submitted for grading,,10,\"Saturday, 3 October 2026, 1:00 AM\",-\n",
    );
    course
        .run(&format!("{GRADE} --gradebook book.csv --due 2026-10-02T23:00"))
        .expect(0)
        .says("Drafts");
    assert_eq!(late(&course), ["yes", "", "2 h"]);
}

/// A kept result stands in for the grader, whose faults cannot be had on demand.
#[test]
fn a_file_that_the_grader_could_not_mark_is_not_uploaded() {
    let course = class(canvas);
    course.write("book.csv", CANVAS_BOOK);
    course.run(&format!("{GRADE} --gradebook book.csv --as-zero grader-error")).expect(0);
    for path in grader::list_files(&course.path("out/.results")).unwrap() {
        let Ok(mut report) =
            serde_json::from_slice::<grader::Report>(&std::fs::read(&path).unwrap())
        else {
            continue;
        };
        report.review =
            (report.score == grader::Points::whole(100)).then(|| "it writes a file".to_owned());
        report.status = grader::Status::GraderError;
        course.write(path, serde_json::to_vec(&report).unwrap());
    }
    course.run(GRADE).expect(2).says("1 chess-dfs: it writes a file").says("has 0 of 4 students");
    assert_eq!(
        grades(&course)[1..3],
        ["1,A,chess-dfs,needs-review,,100", "2,B,chess-dfs,grader-error,,100"]
    );
    // An appeal takes no kept result on trust.
    course.run(&format!("{GRADE} --student 1")).says("chess-dfs: 100/100, passed");
    course.run(&grade(""));
    assert_eq!(column(&course, "score")[0], "100");
}

#[test]
fn an_exercise_that_under_a_tenth_handed_in_is_not_assigned() {
    let course = Course::new();
    for student in 1..=11 {
        course.write(canvas(student, "a_b_chess.rs"), unstarted("chess-dfs", ""));
    }
    course.write(canvas(1, "a_b_punch.rs"), unstarted("punch-bfs", ""));
    let first = course.run(GRADE).expect(0).says("assigned chess-dfs.");
    first.says("only 1 of 11 students handed in punch-bfs, so it is not assigned");
}

#[test]
fn keys_that_lost_their_zeros_match_unless_two_fit() {
    let course = Course::new();
    for key in ["007", "08", "008"] {
        let entry = blackboard(1, "a_b_chess.rs").replace("s1", key);
        course.write(entry, unstarted("chess-dfs", ""));
    }
    course.write("book.csv", "Username,Lab [Total Pts: 10 Score] |7\n7,\n8,\n");
    course.write("out/overrides.csv", "student,exercise,mark,reason\n7,,50,seen\n");
    let run = course.run(&format!("{GRADE} --gradebook book.csv")).expect(0);
    run.says("lost the zeros").says("not uploaded (2): 008, 08");
    assert!(course.read("out/upload.csv").ends_with("|7\n007,5\n"));
}

#[test]
fn canvas_gets_only_the_marks_and_feedback_that_changed() {
    let course = unstarted_class(canvas);
    course.write("book.csv", CANVAS_BOOK);
    course.run(&format!("{GRADE} {BOTH} --gradebook book.csv")).says("feedback of 3 students");
    let second = CANVAS_BOOK.replacen("S,\n", "S,0.00\n", 3);
    course.write("book.csv", &second);
    course.run(&grade("")).expect(0).says("no mark to upload");
    assert!(!course.path("out/feedback.zip").exists());

    course.write("out/overrides.csv", "student,exercise,mark,reason\n2,,50,seen\n");
    course.run(&grade("")).expect(0).says("feedback of 1 student.");
    assert!(course.read("out/upload.csv").ends_with(",10\nB,2,S,5\n"));
    // A teacher puts the 0 back.
    course.write("newer.txt", second.replace("0.00", "0"));
    course.run(&grade("--gradebook newer.txt")).expect(0).says("2: has an older mark of ours");
    assert!(course.read("out/upload.txt").ends_with(",10\n"));
    assert!(!course.path("out/gradebook.csv").exists());
}
