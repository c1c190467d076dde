//! What an instructor is shown, although it changes no mark.

use rstest::rstest;
use serde_json::json;

use super::{BOTH, GRADE, blackboard, column, grade, moodle, unstarted, unstarted_class};
use crate::course::{Course, gallery_file};

#[rstest]
#[case("Comments:", "There are no student comments for this assignment.", "Files:")]
#[case("Commentaires :", "Aucun commentaire.", "Fichiers :")]
fn a_comment_on_a_receipt_is_shown(#[case] above: &str, #[case] none: &str, #[case] below: &str) {
    let course = unstarted_class(blackboard);
    for (student, comment) in (1..).zip(["I was ill.\nFiles: sorry", none, none]) {
        let receipt = format!("Name: A (s{student})\n\n{above}\n{comment}\n\n{below}\n\tName: a\n");
        course
            .write(blackboard(student, "").replace("07_", "07.txt"), receipt.replace('\n', "\r\n"));
    }
    course
        .run(GRADE)
        .expect(0)
        .says("Comments from students (1):\n  s1: I was ill. Files: sorry\n");
    assert!(course.read("out/report.html").contains("I was ill."));
}

#[test]
fn an_override_is_flagged_once_its_student_sends_a_new_file() {
    let course = unstarted_class(moodle);
    let overrides = "student,exercise,mark,reason\n1,chess-dfs,40,seen";
    course.write("out/overrides.csv", overrides);
    assert!(!course.run(GRADE).expect(0).out.contains("new file"));
    course.write(moodle(1, "a_b_chess.rs"), unstarted("chess-dfs", "newer"));
    for words in ["in", ""] {
        course.run(&grade(words)).says("1 chess-dfs was set before the student sent a new file");
    }
    course.write("out/overrides.csv", format!("{overrides} again"));
    assert!(!course.run(GRADE).expect(0).out.contains("new file"));
}

#[test]
fn identical_files_and_every_mistake_are_listed() {
    let course = Course::new();
    for student in 1..=2 {
        let source = gallery_file("cylinder-dp-iter", "wrong-answer/flat-and-backwards");
        course.write(moodle(student, "a_b_nonrec.rs"), source);
        course.write(moodle(student + 2, "a_b_nonrec.rs"), unstarted("cylinder-dp-iter", ""));
    }
    course.run(GRADE).expect(0).says("Identical files (1):\n  cylinder-dp-iter: 1, 2\n");
    let [first, all] = ["mistake", "mistakes"].map(|heading| column(&course, heading).remove(0));
    assert!(all.starts_with(&format!("{first} ")), "{all}");
    assert_eq!(column(&course, "status")[0], "failed");
    assert!(!course.read("out/feedback/1.txt").contains("failed"));
}

#[test]
fn moodle_is_said_to_drop_zeros() {
    let course = unstarted_class(moodle);
    let book = "Identifier,Grade,Maximum Grade,Last modified (grade)\nParticipant 2,,10,-\n";
    course.write("book.csv", book);
    course
        .run(&format!("{GRADE} {BOTH} --gradebook book.csv"))
        .says("check these afterwards (1):\n  2\n");
}

/// A cached result stands in for the grader, so that this holds whatever it comes to suspect.
#[test]
fn suspicions_reach_only_the_instructor_and_a_proved_slip_raises_no_doubt() {
    let course = Course::new();
    course.write(moodle(1, "a_b_chess.rs"), "pub fn count_paths() { oops }");
    let shown_mark = |suspicions: &[&str]| {
        for path in grader::list_files(&course.path("out/.results")).unwrap() {
            if let Ok(mut report) =
                serde_json::from_slice::<grader::Report>(&std::fs::read(&path).unwrap())
            {
                report.suspicions = suspicions.iter().map(|&said| said.to_owned()).collect();
                report.mend = suspicions.first().map(|_| grader::Mend {
                    change: "a secret".to_owned(),
                    lines: vec![1],
                    score: report.score,
                    remaining: vec![],
                });
                course.write(path, serde_json::to_vec(&report).unwrap());
            }
        }
        course.run(GRADE).expect(0);
        assert!(!course.read("out/feedback/1.txt").contains("secret"));
        let page = course.read("out/report.html");
        let data = page.split_once("id=\"data\">").unwrap().1.split_once('<').unwrap().0;
        serde_json::from_str::<serde_json::Value>(data).unwrap()["students"][0]["marks"][0].clone()
    };
    assert!(shown_mark(&[])["doubts"][0].as_str().unwrap().contains("gets 0/100"));
    let slip = "one change takes it to 0: a secret";
    assert_eq!(shown_mark(&[slip])["doubts"], json!([]));
    assert_eq!(shown_mark(&[slip, "secret doubt"])["doubts"], json!(["secret doubt"]));
}
