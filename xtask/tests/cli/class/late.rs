//! The rule for late work, and the overrides that go with it.

use super::{GRADE, canvas, column, grade, moodle, unstarted, unstarted_class};
use crate::course::{Course, gallery_file, reference};

const WORKSHEET: &str = "Identifier,Status,Grade,Maximum Grade,Due date,Last modified (submission),Last modified (grade)\n";
const BROKEN: &str = "pub fn count_paths() { oops }";

fn add_rule(course: &Course) {
    let settings = std::fs::read_to_string(course.path("out/assignment.toml")).unwrap_or_default();
    course.write("out/assignment.toml", settings + "[late]\npercent-per-day = 10\n");
}

/// At noon on that day of October. Work is due at the end of the 5th.
fn hand_in(course: &Course, student: u32, day: u32, source: &str) {
    let entry = format!("in/Lab_s{student}_attempt_2026-10-{day:02}-12-00-00_a_b_chess.rs");
    course.write(entry, source);
}

#[test]
fn the_best_attempt_after_its_penalty_counts() {
    let (course, right) = (Course::new(), &reference("chess-dfs"));
    let attempts: [&[(u32, &str)]; 5] = [
        &[(5, right), (6, BROKEN)],
        &[(5, BROKEN), (7, right), (8, right)],
        &[(4, right), (5, BROKEN)],
        &[(20, right)],
        &[(6, BROKEN)],
    ];
    for (student, own) in (1..).zip(attempts) {
        own.iter().for_each(|(day, source)| hand_in(&course, student, *day, source));
    }
    course.write("book.csv", "Username,Lab [Total Pts: 10 Score] |7\ns1,\ns2,\ns3,\ns4,\ns5,\n");
    let first = course.run(&format!("{GRADE} --gradebook book.csv --due 2026-10-05")).expect(0);
    first
        .says("s2 chess-dfs: the last attempt on time")
        .says("s4: chess-dfs: only late work")
        .says("--late-penalty");
    assert!(course.read("out/upload.csv").ends_with("|7\ns1,10\ns2,0\ns3,0\n"));

    course.run(&grade("--late-penalty 10")).expect(0).says("s2 chess-dfs: 1 d 12 h 1 min, -20");
    course.write("lib.rs", right);
    course.run(&grade("lib.rs --student s5")).expect(0).says("100 - 10 (the penalty for 1 day)");
    assert_eq!(column(&course, "score"), ["100", "80", "0", "0", "90"]);
    assert_eq!(column(&course, "penalty"), ["", "20", "", "100", "10"]);
    assert_eq!(column(&course, "late")[..2], ["", "1 d 12 h 1 min"]);
    assert!(course.read("out/entries.csv").contains("10-05-12-00-00_a_b_chess.rs,s1,chess-dfs"));
    let feedback = course.read("out/feedback/s2.txt");
    assert!(feedback.starts_with("Total: 80/100\n"), "{feedback}");
    assert!(feedback.contains("100 - 20 (the penalty for 2 days) = 80 (this one counts)"));
}

#[test]
fn overrides_move_the_deadline_and_come_after_the_penalty() {
    let course = Course::new();
    (1..=5).for_each(|student| hand_in(&course, student, 7, &reference("chess-dfs")));
    add_rule(&course);
    course.write(
        "out/overrides.csv",
        "student,exercise,mark,adjust,due,reason\n\
         s1,,,,2026-10-07,ill\n\
         s2,,,-10%,,no comments\n\
         s3,chess-dfs,95,,,agreed\ns3,,,-10%,,no comments\n\
         s4,,,-50,2026-10-06,ill\ns4,chess-dfs,,+5,,neat\n",
    );
    course.run(&format!("{GRADE} --due 2026-10-05")).expect(0);
    assert_eq!(column(&course, "score"), ["100", "70", "95", "95", "80"]);
    assert_eq!(column(&course, "late")[0], "");
    assert!(course.read("out/feedback/s2.txt").contains("by -10, from 80: no comments"));
}

#[test]
fn moodles_times_are_saved_with_each_download() {
    let course = Course::new();
    let date = |day: u32| format!("Monday, {day} October 2026, 12:00 PM");
    let row = |student: u32, status: &str, due: u32, at: &str| {
        format!("Participant {student},\"{status}\",,10,\"{}\",\"{at}\",-\n", date(due))
    };
    let extended = format!("Submitted for grading - Extension granted until: {}", date(9));
    let others = [
        row(2, &extended, 5, &date(8)),
        row(3, "Submitted for grading", 7, &date(8)),
        row(4, "Submitted for grading", 5, "mardi 6 octobre 2026, 12:00"),
    ];
    let book = |day| WORKSHEET.to_owned() + &row(1, "", 5, &date(day)) + &others.concat();
    (1..=4).for_each(|at| course.write(moodle(at, "a_b_chess.rs"), reference("chess-dfs")));
    course.write("book.csv", book(4));
    add_rule(&course);
    let first = course.run(&format!("{GRADE} --gradebook book.csv --due 2026-10-05T12:00"));
    first.expect(0).says("Time not known, so nothing taken off (1):\n  4 ").says("4 of 4 students");
    assert_eq!(column(&course, "late"), ["", "", "1 d", "unknown"]);

    course.write("book.csv", book(6));
    course.run(&grade("")).expect(0).says("a later attempt than any download (1): 1");
    course.write(moodle(1, "a_b_chess.rs"), BROKEN);
    for words in ["in", ""] {
        course.run(&grade(words)).expect(0);
        assert_eq!(column(&course, "score"), ["100", "100", "90", "100"]);
    }
    assert!(course.read("out/feedback/1.txt").contains("1 d late: 0"));
    course.run(GRADE).expect(0).says("changes nothing").says("Its saved times are then lost");
}

#[test]
fn canvas_is_said_to_have_no_times() {
    let course = unstarted_class(canvas);
    add_rule(&course);
    course.run(GRADE).expect(0).says("Canvas gives no times").says("a penalty of its own");
    course.write("out/assignment.toml", course.read("out/assignment.toml").replace("10.0", "-1"));
    course.run(GRADE).expect(2).says("from 0 to 100");
}

#[test]
fn a_late_file_that_cannot_be_marked_waits_only_if_it_could_win() {
    let course = Course::new();
    for (student, source) in [(1, reference("chess-dfs").as_str()), (2, BROKEN)] {
        hand_in(&course, student, 5, source);
        let entry = format!("in/Lab_s{student}_attempt_2026-10-06-12-00-00_a_b_chess.cpp");
        course.write(entry, "int main() {}");
    }
    add_rule(&course);
    course.run(&format!("{GRADE} --due 2026-10-05")).expect(0).says("should have 10 taken off");
    assert_eq!(column(&course, "status"), ["passed", "needs-review"]);
}

#[test]
fn a_deadline_outside_the_due_column_is_refused() {
    let course = unstarted_class(canvas);
    course.run(GRADE).expect(0);
    let header = course.read("out/overrides.csv");
    course.write("out/overrides.csv", header + "1,,,,2026-10-12 23:59,extension\n");
    course.run(GRADE).expect(2).says("line 2: `2026-10-12 23:59` looks like a deadline");

    course.write(
        "out/overrides.csv",
        "student,exercise,mark,until,reason\n1,chess-dfs,,2026-10-12,ill\n",
    );
    course.run(GRADE).expect(0);
    add_rule(&course);
    course.run(GRADE).expect(2).says("no `due` column");
}

#[test]
fn an_attempt_whose_time_is_not_known_displaces_no_better_one() {
    let course = Course::new();
    course.write(moodle(1, "a_b_chess.rs"), reference("chess-dfs"));
    let row = "Participant 1,,,10,,\"Sunday, 4 October 2026, 9:00 AM\",-\n";
    course.write("book.csv", WORKSHEET.to_owned() + row);
    add_rule(&course);
    course.run(&format!("{GRADE} --gradebook book.csv --due 2026-10-05")).expect(0);

    // The worksheet is not downloaded again.
    course.write(moodle(1, "a_b_chess.rs"), BROKEN);
    course.write(moodle(2, "a_b_chess.rs"), BROKEN);
    course.run(GRADE).expect(0).says("Give a fresh one");
    assert_eq!(column(&course, "score"), ["100", "0"]);
    assert!(course.read("out/feedback/1.txt").contains("time not known: 0 points"));
}

#[test]
fn more_time_for_the_class_is_for_those_with_an_extension_too() {
    let course = Course::new();
    let date = |day: u32| format!("Monday, {day} October 2026, 12:00 PM");
    let extended = format!("Extension granted until: {}", date(7));
    let students = [("", 5), ("", 5), ("", 5), ("", 5), (&extended, 5), ("", 7), ("", 3)];
    let mut book = WORKSHEET.to_owned();
    for (key, (status, due)) in (1..).zip(students) {
        course.write(moodle(key, "a_b_chess.rs"), unstarted("chess-dfs", ""));
        book +=
            &format!("Participant {key},\"{status}\",,10,\"{}\",\"{}\",-\n", date(due), date(8));
    }
    course.write("book.csv", book);
    add_rule(&course);
    let first = course.run(&format!("{GRADE} --gradebook book.csv")).expect(0);
    assert!(!first.err.contains("no deadline"), "{}", first.err);
    assert_eq!(column(&course, "late")[3..], ["3 d", "1 d", "1 d", "5 d"]);

    course.run(&grade("--due 2026-10-09")).expect(0);
    assert_eq!(column(&course, "late")[3..], ["", "", "", "5 d"]);
}

#[test]
fn a_rule_with_no_deadline_asks_for_one() {
    let course = unstarted_class(moodle);
    add_rule(&course);
    course.run(GRADE).expect(0).says("has no deadline for the class");
}

#[rstest::rstest]
fn a_mailed_fix_takes_the_time_of_the_attempt_that_counts(
    #[values("", " --late-penalty 10")] rule: &str,
) {
    let course = Course::new();
    hand_in(&course, 1, 5, &gallery_file("chess-dfs", "wrong-technique/formula"));
    hand_in(&course, 1, 7, BROKEN);
    course.run(&format!("{GRADE} --due 2026-10-05{rule}")).expect(0);
    course.write("lib.rs", reference("chess-dfs"));
    course.run(&grade("lib.rs --student s1")).expect(0);
    assert_eq!([column(&course, "score"), column(&course, "late")], [["100"], [""]]);
}

#[test]
fn moodle_is_said_to_have_a_penalty_too() {
    let course = unstarted_class(moodle);
    course.run(&format!("{GRADE} --late-penalty 5%")).expect(0).says("a penalty of its own");
}
