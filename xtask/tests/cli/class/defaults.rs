//! With no optional flag, a class's marks and its upload are right, and nothing is given away.

use std::fs;

use rstest::rstest;

use super::{
    CANVAS_BOOK, GRADE, blackboard, canvas, class, column, grade, moodle, unstarted,
    unstarted_class,
};
use crate::course::{Course, gallery_file, reference};

fn seed(course: &Course) -> u64 {
    let record: serde_json::Value = serde_json::from_str(&course.read("out/record.json")).unwrap();
    record["seed"].as_u64().unwrap()
}

#[test]
fn each_folder_draws_a_seed_and_keeps_it() {
    let seeds = [(); 2].map(|()| {
        let course = unstarted_class(canvas);
        course.run(GRADE).expect(0);
        let first = seed(&course);
        course.run(&grade("")).expect(0);
        assert_eq!(seed(&course), first);
        first
    });
    assert!(seeds[0] != seeds[1] && seeds.iter().all(|seed| (1..1 << 53).contains(seed)));
}

#[rstest]
#[case::empty(|_: &str| String::new(), "it is empty")]
#[case::only_comments(|_: &str| "# Mine.\n".to_owned(), "it is empty")]
#[case::cut_short(|_: &str| "seed = 1\n".to_owned(), "cut short")]
#[case::no_seed(|text: &str| text.replace("\nseed", "\n# seed"), "has no `seed`")]
fn lost_settings_are_refused(#[case] damage: fn(&str) -> String, #[case] cause: &str) {
    let course = unstarted_class(canvas);
    course.run(GRADE).expect(0);
    course.write("out/assignment.toml", damage(&course.read("out/assignment.toml")));
    course.run(&grade("")).expect(2).says(cause);
}

#[test]
fn last_weeks_file_holds_up_the_upload() {
    let course = class(canvas);
    course.write(canvas(1, "a_b_punch.rs"), unstarted("punch-bfs", ""));
    course.write("book.csv", CANVAS_BOOK);
    for words in ["in --gradebook book.csv", ""] {
        course.run(&grade(words)).expect(0).says("grade-class --out out --exercise chess-dfs\n");
        assert!(!course.path("out/upload.csv").exists());
    }
    let run = course.run(&grade("--exercise chess-dfs")).expect(0);
    run.says("3: chess-dfs: needs-review [C]").says("4: chess-dfs: missing [D]");
    assert!(course.read("out/upload.csv").ends_with("A,1,S,10\nB,2,S,8\n"));
}

#[test]
fn a_mailed_fix_has_an_upload_of_its_own() {
    let course = class(canvas);
    course.write("book.csv", CANVAS_BOOK);
    course.run(&format!("{GRADE} --gradebook book.csv")).expect(0);
    assert!(!course.path("out/upload-changes.csv").exists());

    course.write("lib.rs", reference("chess-dfs"));
    course.run(&grade("lib.rs --student 2")).expect(0).says("upload-changes.csv instead");
    assert!(course.read("out/upload-changes.csv").ends_with(",10\nB,2,S,10\n"));
    let zip = fs::File::open(course.path("out/feedback-changes.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(zip).unwrap();
    assert!(zip.len() == 1 && zip.by_name("name_2_992_feedback.txt").is_ok());

    course.write("book.csv", CANVAS_BOOK.replacen("S,\n", "S,10\n", 2));
    course.run(&grade("")).expect(0).says("no mark to upload");
    assert!(!course.path("out/upload-changes.csv").exists());
}

#[rstest]
#[case::moodle(|_| moodle(1, "a_b_chess.rs"), 2)]
#[case::plain(|_| "in/s1/a_b_chess.rs".to_owned(), 2)]
#[case::blackboard(|day| blackboard(1, "a_b_chess.rs").replace("10-02", &format!("10-0{day}")), 0)]
#[case::canvas(|day| format!("in/name_1_{day}_a_b_chess.rs"), 0)]
fn downloads_that_disagree_need_an_order(#[case] entry: fn(u32) -> String, #[case] status: i32) {
    let course = Course::new();
    for (day, download) in [(1, "monday"), (5, "friday")] {
        let path = entry(day).replace("in/", &format!("{download}/"));
        course.write(path, unstarted("chess-dfs", download));
    }
    let run = course.run(&grade("friday monday")).expect(status);
    if status == 0 {
        assert!(column(&course, "entry")[0].starts_with("friday/"));
    } else {
        run.says("which is newer");
        assert!(!course.path("out").exists());
    }
}

#[rstest]
#[case::blind_to_a_macro("chess-dfs", "wrong-answer/slip-in-a-macro", "inside a macro")]
#[case::pasted("punch-bfs", "pasted-solver/renamed-with-a-deque", "own solver")]
fn a_doubtful_mark_is_only_a_suggestion(#[case] name: &str, #[case] file: &str, #[case] why: &str) {
    let course = Course::new();
    course.write("in/s1/lib.rs", gallery_file(name, file));
    course.run(GRADE).expect(0).says(why).says("the suggested mark is");
    assert_eq!([column(&course, "status"), column(&course, "score")], [["needs-review"], [""]]);
    let results = course.run(&format!("grade {name} --file in/s1/lib.rs --format gradescope"));
    assert!(results.json()["output"].as_str().unwrap().contains("Ask a teacher"));
}

#[test]
fn a_worksheet_with_a_scale_is_refused_by_name() {
    let course = unstarted_class(moodle);
    course
        .write("book.csv", "Identifier,Grade,Scale,Last modified (grade)\nParticipant 1,,Pass,-\n");
    course.run(&format!("{GRADE} --gradebook book.csv --points 10")).expect(2).says("`Scale`");
}

#[test]
#[cfg(unix)]
fn what_was_private_stays_so() {
    use std::os::unix::fs::PermissionsExt;

    let course = unstarted_class(canvas);
    let hide =
        |file: &str| fs::set_permissions(course.path(file), PermissionsExt::from_mode(0o600));
    course.write("book.csv", CANVAS_BOOK);
    hide("book.csv").unwrap();
    course.run(&format!("{GRADE} {} --gradebook book.csv", super::BOTH)).expect(0);
    course.write("out/grades.csv", course.read("out/grades.csv") + "my note\n");
    for file in ["out/grades.csv", "out/upload.csv", "out/assignment.toml"] {
        hide(file).unwrap();
    }
    course.write("out/overrides.csv", "student,exercise,mark,reason\n1,,50,seen\n");
    course.run(&grade("--as-zero missing")).expect(0);
    let files = "assignment.toml gradebook.csv grades.csv grades.previous.csv replaced/grades.csv upload.csv upload-changes.csv";
    for file in files.split(' ') {
        let mode = course.path("out").join(file).metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600, "{file}");
    }
}
