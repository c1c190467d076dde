//! `grade-class`

mod defaults;
mod feedback;
mod folder;
mod late;
mod notices;
mod received;
mod released;

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use rstest::rstest;
use text::Encoding;

use crate::course::{Course, gallery_file, reference};
use crate::redact::without_measures;

const GRADE: &str = if cfg!(target_os = "linux") {
    "grade-class in --out out"
} else {
    "grade-class in --out out --no-sandbox"
};

/// For an [`unstarted_class`], which has work on two problems.
const BOTH: &str = "--exercise chess-dfs,punch-bfs";

const CANVAS_BOOK: &str =
    "Student,ID,Section,Lab (7)\nPoints Possible,,,10\nA,1,S,\nB,2,S,\nC,3,S,\nD,4,S,\n";

/// Students 1 to 3 get 100, get 80 and need review. A fourth hands in nothing.
fn class(entry: fn(u32, &str) -> String) -> Course {
    let course = Course::new();
    course.write(entry(1, "a_b_chess.rs"), reference("chess-dfs"));
    course.write(entry(2, "c_d_chess.rs"), gallery_file("chess-dfs", "wrong-technique/formula"));
    course.write(entry(3, "e_f_chess.cpp"), "int main() {}");
    course
}

fn blackboard(student: u32, file: &str) -> String {
    format!("in/Lab 3_s{student}_attempt_2026-10-02-23-41-07_{file}")
}

fn canvas(student: u32, file: &str) -> String {
    format!("in/name_{student}_99{student}_{file}")
}

fn moodle(student: u32, file: &str) -> String {
    format!("in/=Name {student}_{student}_assignsubmission_file/{file}")
}

/// The first six columns.
fn grades(course: &Course) -> Vec<String> {
    course
        .read("out/grades.csv")
        .lines()
        .map(|line| line.split(',').take(6).collect::<Vec<_>>().join(","))
        .collect()
}

/// One column of `grades.csv`.
fn column(course: &Course, heading: &str) -> Vec<String> {
    let mut rows = csv::Reader::from_path(course.path("out/grades.csv")).unwrap();
    let at = rows.headers().unwrap().iter().position(|found| found == heading).unwrap();
    rows.records().map(|row| row.unwrap()[at].to_owned()).collect()
}

/// A run with these words in place of the usual download. With none, it is a plain rerun.
fn grade(words: &str) -> String {
    GRADE.replace(" in ", &format!(" {words} ")).replace("  ", " ")
}

/// The template, told apart by a comment. It needs no compiler.
fn unstarted(exercise: &str, comment: &str) -> String {
    format!("// {comment}\n{}", problems::named(exercise).unwrap().template)
}

fn unstarted_class(entry: fn(u32, &str) -> String) -> Course {
    let course = Course::new();
    for student in 1..=3 {
        course.write(entry(student, "a_b_chess.rs"), unstarted("chess-dfs", "first"));
        course.write(entry(student, "a_b_punch.rs"), unstarted("punch-bfs", "first"));
    }
    course
}

/// The comment in the [`unstarted`] chess file that counts for a student.
fn counted(course: &Course, key: &str) -> String {
    let source = course.read(&format!("out/similarity/chess-dfs/students/{key}/lib.rs"));
    source.lines().next().unwrap().replace("// ", "")
}

#[rstest]
#[case::blackboard(
    blackboard,
    Encoding::decode(b"\xff\xfe").1,
    "\"Last Name\"\t\"Username\"\t\"Total [Total Pts: up to 9 Score] |1\"\t\"Lab 3 [Total Pts: 12 Score] |7\"\r\n\
     \"É\"\t\"S1\"\t\"1\"\t\"Needs Grading\"\r\n\"B\"\t\"s2\"\t\"\"\t\"\"\r\n\"C\"\t\"s3\"\t\"\"\t\"\"\r\n\"D\"\t\"s4\"\t\"\"\t\"\"\r\n",
    "",
    "\"Username\"\t\"Lab 3 [Total Pts: 12 Score] |7\"\r\n\"S1\"\t\"12\"\r\n\"s2\"\t\"9.6\"\r\n"
)]
#[case::canvas(
    canvas,
    Encoding::decode(b"\xef\xbb\xbf").1,
    "Student;ID;SIS User ID;Section;Lab (5);Lab 3 (7);Final Score\n;;;;;Manual Posting;\n    Points Possible;;;;5,00;12,00;(read only)\n\
     É, A;1;007;S;3;;\n=B;2;;S;;;\nC;3;;S;;;\nD;4;;S;;;\n",
    " --column 7 --as-zero missing",
    "Student;ID;SIS User ID;Section;Lab 3 (7)\n    Points Possible;;;;12,00\nÉ, A;1;007;S;12\n'=B;2;;S;9,6\nD;4;;S;0\n"
)]
#[case::moodle(
    moodle,
    Encoding::UTF_8,
    "Identifier,\"Full name\",Grade,\"Maximum Grade\",\"Last modified (grade)\"\n\
     \"Participant 1\",Name 1,,10.00,-\n\"Participant 2\",Name 2,3.00,10.00,\"Friday, 2 October\"\n\"Participant 3\",Name 3,,10.00,-\n",
    " --replace",
    "Identifier,Grade,Last modified (grade)\nParticipant 1,10,-\nParticipant 2,8,\"Friday, 2 October\"\n"
)]
fn the_upload_is_in_the_gradebooks_own_form(
    #[case] entry: fn(u32, &str) -> String,
    #[case] encoding: Encoding,
    #[case] gradebook: &str,
    #[case] flags: &str,
    #[case] upload: &str,
) {
    let course = class(entry);
    course.write("book.csv", encoding.encode(gradebook));
    course.run(&format!("{GRADE} --gradebook book.csv{flags}")).expect(0);
    let written = std::fs::read(course.path("out/upload.csv")).unwrap();
    assert_eq!(Encoding::decode(&written), (upload.to_owned(), encoding));
}

#[test]
fn a_rerun_keeps_overrides_and_lists_what_moved() {
    let course = class(moodle);
    course.run(&format!("{GRADE} --dry-run")).expect(0).says("chess-dfs: needs-review");
    assert!(!course.path("out").exists());
    course.run(GRADE).expect(0).says("Graded 2 files");
    let expected = [
        "student,name,exercise,status,score,max",
        "1,'=Name 1,chess-dfs,passed,100,100",
        "2,'=Name 2,chess-dfs,failed,80,100",
        "3,'=Name 3,chess-dfs,needs-review,,100",
    ];
    assert_eq!(grades(&course), expected);
    assert_eq!(course.read("out/.gitignore"), "*\n");

    let overrides = "student,exercise,mark,reason\n3,chess-dfs,72.5,in C++, by agreement\n";
    course.write("out/overrides.csv", overrides);
    course.write(moodle(2, "c_d_chess.rs"), gallery_file("chess-dfs", "wrong-answer/visited-set"));
    let rerun = course.run(GRADE).expect(0).says("Graded 1 file, and reused 1");
    rerun
        .says("Marks that moved (2)")
        .says("2 chess-dfs: 80 -> ")
        .says("3 chess-dfs: needs-review -> 72.5");
    assert_eq!(course.read("out/overrides.csv"), overrides);
    assert!(course.read("out/feedback/3.txt").contains("in C++, by agreement"));
    assert!(course.read("out/feedback/2.txt").contains("| cargo xtask run chess-dfs"));
    assert_eq!(course.read("out/similarity/chess-dfs/students/1/lib.rs"), reference("chess-dfs"));

    let record: serde_json::Value = serde_json::from_str(&course.read("out/record.json")).unwrap();
    assert_eq!(record["marks"][0]["sha256"], runner::digest(&[reference("chess-dfs").as_bytes()]));

    course.write("out/overrides.csv", "student,exercise,mark,reason\r\n\r\n3,chess-dfs,101,\r\n");
    course.run(GRADE).expect(2).says("line 3: the mark is `101`");
    course.write("out/overrides.csv", "student,exercise,mark,reason\n3,punch-bfs,72,late\n");
    course.run(GRADE).expect(2).says("line 2: punch-bfs is not assigned");
}

#[test]
fn a_killed_run_resumes() {
    let course = class(canvas);
    course.write(canvas(4, "g_h_chess.rs"), gallery_file("chess-dfs", "accepted/recursive"));
    let mut run = course
        .command(&format!("{GRADE} --jobs 1"))
        .stderr(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    BufReader::new(run.stderr.take().unwrap())
        .lines()
        .find(|line| line.as_ref().unwrap().contains("Marking 1/"));
    run.kill().and_then(|()| run.wait()).unwrap();
    assert!(!course.path("out/grades.csv").exists(), "the run ended before it was killed");
    let resumed = course.run(GRADE).expect(0).out;
    assert!(!resumed.contains("reused 0") && !resumed.contains("Graded 0"), "{resumed}");
    assert_eq!(grades(&course)[4], "4,name,chess-dfs,passed,100,100");
}

#[test]
fn other_peoples_files_are_not_overwritten() {
    let course = class(canvas);
    course.write("out/grades.csv", "last year's");
    course.run(GRADE).expect(2).says("would be overwritten");
    assert_eq!(course.read("out/grades.csv"), "last year's");
}

#[test]
fn feedback_goes_back_without_the_seed() {
    let course = class(canvas);
    course.write("book.csv", CANVAS_BOOK);
    course.write(
        "out/overrides.csv",
        "student,exercise,adjust,reason\n1,chess-dfs,-10,a day late\n2,chess-dfs,,see me\n",
    );
    course.run(&format!("{GRADE} --gradebook book.csv --seed 4711")).expect(0).says("Re-Upload");
    assert_eq!(grades(&course)[1], "1,A,chess-dfs,passed,90,100");

    let mut zip =
        zip::ZipArchive::new(std::fs::File::open(course.path("out/feedback.zip")).unwrap())
            .unwrap();
    assert_eq!(zip.len(), 2);
    let sent = ["name_1_991_feedback.txt", "name_2_992_feedback.txt"]
        .map(|name| std::io::read_to_string(zip.by_name(name).unwrap()).unwrap());
    assert_eq!(sent[1], course.read("out/feedback/2.txt"));
    assert!(!sent.concat().contains("4711"));
    // The hash follows the reference's text.
    let hash = runner::digest(&[reference("chess-dfs").as_bytes()]);
    insta::assert_snapshot!("feedback", without_measures(&sent[0].replace(&hash, "HASH")));
}

#[test]
fn the_comparison_counts_files_that_fail_only_on_other_grids() {
    let course = Course::new();
    let others = [("ash", "panic/sums-in-i32"), ("birch", "wrong-answer/greedy")];
    for (student, other) in others {
        course.write(format!("in/{student}/a_b_rec.rs"), reference("cylinder-dp-rec"));
        course
            .write(format!("in/{student}/a_b_nonrec.rs"), gallery_file("cylinder-dp-iter", other));
    }
    course.run(GRADE).expect(0);
    let table = course.read("out/comparison.csv");
    let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split(',').collect()).collect();
    assert_eq!([rows[1][1], rows[1][8], rows[2][1]], ["yes", "failed", "no"]);
    assert!(course.read("out/comparison.html").contains("For a typical student"));
}

#[test]
fn recursion_is_compared_and_swapped_files_are_reviewed() {
    let course = Course::new();
    let [recursive, other] = ["cylinder-dp-rec", "cylinder-dp-iter"].map(reference);
    for (student, rec, nonrec) in [("ash", &recursive, &other), ("birch", &other, &recursive)] {
        course.write(format!("in/{student}/a_b_rec.rs"), rec);
        course.write(format!("in/{student}/a_b_nonrec.rs"), nonrec);
    }
    course.run(&format!("{GRADE} --seed 4711")).expect(0).says("look swapped");
    assert_eq!(grades(&course)[3], "birch,birch,cylinder-dp-rec,needs-review,,100");
    assert!(course.read("out/report.html").contains("birch,cylinder-dp-iter,100,,your two files"));

    let table = course.read("out/comparison.csv");
    let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split(',').collect()).collect();
    assert_eq!([&rows[1][..2], &rows[2][..2]], [["ash", "yes"], ["birch", "no"]]);
    let page = course.read("out/comparison.html");
    let data = page.split_once("id=\"data\">").unwrap().1.split_once('<').unwrap().0;
    assert!(["ash", "birch", "4711"].iter().all(|word| {
        !data.split(|letter: char| !letter.is_alphanumeric()).any(|found| found == *word)
    }));
    let stack = &serde_json::from_str::<serde_json::Value>(data).unwrap()["charts"][1];
    assert_eq!(stack["students"].to_string(), format!("[[{},{}]]", rows[1][6], rows[1][10]));
    assert_eq!(stack["references"], stack["students"][0]);
}

#[test]
fn the_summary_counts_the_class_and_says_what_to_do_next() {
    let summary = class(blackboard).run(GRADE).expect(0).out;
    insta::assert_snapshot!("summary", summary.replace('\\', "/"));
}
