//! The marks folders of earlier releases. Those in `released/` are as those programs wrote them,
//! but for `report.html`, `.gitignore` and, in the second, the cached results.
//!
//! The second is of a Moodle class. It had the download `first`, then an override for student 3
//! and a mailed fix for student 2, and then `second`, in which only student 4's file was new.
//!
//! The third is of a Blackboard class with a deadline, in which s2 was late. It then had an override
//! for s4, and a mailed fix for s3.

use std::fs;

use super::{GRADE, blackboard, column, grade, grades};
use crate::course::{Course, reference, repository};

const FOLDERS: &str = "xtask/tests/cli/class/released";

fn released(release: &str) -> Course {
    let (course, folder) = (Course::new(), repository().join(FOLDERS).join(release));
    for file in grader::list_files(&folder).unwrap() {
        let name = file.strip_prefix(&folder).unwrap();
        course.write(course.path("out").join(name), fs::read(&file).unwrap());
    }
    course
}

#[test]
fn it_opens_whole_and_takes_one_students_fix() {
    let course = released("first");
    let (mut expected, upload) = (grades(&course), course.read("out/upload.csv"));
    course.write("out/feedback/mine.txt", "my own");
    course.write("out/feedback/s1.txt", "edited");
    course.write(blackboard(4, "g_h_chess.rs"), reference("chess-dfs"));
    course.run(GRADE).expect(0).says("seed 4711").says("upload.csv is from an earlier run");
    expected[4] = "s4,s4,chess-dfs,passed,100,100".to_owned();
    assert_eq!(grades(&course), expected);
    assert_eq!(course.read("out/upload.csv"), upload);
    assert_eq!(course.read("out/feedback/mine.txt"), "my own");
    assert_eq!(course.read("out/replaced/feedback/s1.txt"), "edited");
    assert!(course.read("out/feedback/s3.txt").contains("e_f_chess.cpp is not a Rust file"));
    assert!(!course.read("out/feedback/s2.txt").contains("4711"));

    // It knows its column, its own upload from a mark entered since, and its overrides' scale.
    let header = "Username,Quiz [Total Pts: 5 Score] |6,Lab 3 [Total Pts: 10 Score] |7";
    course.write("book.csv", format!("{header}\ns1,,9\ns2,,4.00\ns3,,\ns4,,\n"));
    course.write(grader::Course::RUBRIC, course.read(grader::Course::RUBRIC).replace("50", "0"));
    fs::remove_dir_all(course.path("out/.results")).unwrap();
    course
        .run(&format!("{GRADE} --gradebook book.csv --update-rubric"))
        .expect(0)
        .says("was set out of 100");
    assert!(course.read("out/upload.csv").ends_with("|7\ns2,8\ns4,10\n"));
}

#[test]
fn its_download_undoes_no_fix() {
    let course = released("first");
    course.write("fix_chess.rs", reference("chess-dfs"));
    course.run(&GRADE.replace(" in ", " fix_chess.rs --student s2 ")).expect(0);
    let old = course.read("out/replaced/similarity/chess-dfs/students/s2/lib.rs");
    course.write(blackboard(2, "c_d_chess.rs"), old);
    course.run(GRADE).expect(0);
    assert!(course.read("out/feedback/s2.txt").contains("File: fix_chess.rs"));
}

#[test]
fn it_refuses_another_assignment() {
    let course = released("first");
    course.write(blackboard(1, "a_b_chess.rs").replace("Lab 3", "Lab 4"), reference("chess-dfs"));
    course.run(GRADE).expect(2).says("holds another assignment");
}

#[test]
fn the_second_opens_whole_with_its_downloads_gone() {
    let course = released("second");
    let expected = grades(&course);
    let last_upload = course.read("out/upload.csv");
    course
        .run(&grade(""))
        .expect(0)
        .says("book.csv is gone")
        .says("upload.csv is from an earlier run");
    assert_eq!((&grades(&course), course.read("out/upload.csv")), (&expected, last_upload));
    assert!(!course.path("out/replaced").exists());

    // Moodle has the first upload, and a teacher's mark for student 1.
    let mut book = csv::Writer::from_path(course.path("book.csv")).unwrap();
    let header =
        ["Identifier", "Grade", "Last modified (grade)", "Feedback comments", "Maximum Grade"];
    book.write_record(header).unwrap();
    let upload = repository().join(FOLDERS).join("second-earlier-upload.csv");
    for row in csv::Reader::from_path(upload).unwrap().records().map(Result::unwrap) {
        let mut comment = row[3].to_owned();
        for (html, text) in
            [("<pre>", ""), ("</pre>", ""), ("<br>", ""), ("&lt;", "<"), ("&gt;", ">")]
        {
            comment = comment.replace(html, text);
        }
        book.write_record([&row[0], &row[1].replace("10", "9"), "today", &comment, "10"]).unwrap();
    }
    drop(book);
    course.run(&grade("--gradebook book.csv")).expect(0).says("seed 4711").says("1: has a mark");
    let upload = course.read("out/upload.csv");
    assert!(upload.contains("Participant 2,10,today,\"<pre>Total: 100/100"), "{upload}");

    fs::remove_dir_all(course.path("out/.results")).unwrap();
    fs::remove_file(course.path("book.csv")).unwrap();
    course.run(&grade("")).expect(0);
    assert_eq!((grades(&course), course.read("out/upload.csv")), (expected, upload));

    fs::remove_dir_all(course.path("out/received/002-lib.rs")).unwrap();
    course.run(&grade("")).expect(0).says("2 chess-dfs: 100 -> 0");
}

#[test]
fn the_seconds_first_download_undoes_nothing() {
    let course = released("second");
    let hidden: serde_json::Value =
        serde_json::from_str(&course.read("out/.results/inbox.json")).unwrap();
    for batches in hidden["batches"].as_object().unwrap().values() {
        let file = &batches[0]["files"][0];
        let entry = file["entry"].as_str().unwrap().replace("second/", "first/");
        course.write(entry, file["content"]["Text"]["text"].as_str().unwrap_or("int main() {}"));
    }
    course.run(&grade("first")).expect(0).says("changes nothing");
    assert_eq!(column(&course, "score"), ["100", "100", "70", "100"]);
}

#[test]
fn a_migration_that_is_cut_short_loses_nothing() {
    let course = released("second");
    let (expected, settings) = (grades(&course), course.read("out/assignment.toml"));
    // A file in the way stops it after the first of its three runs.
    course.write("out/received/002-lib.rs", "");
    course.run(&grade("")).expect(2);
    assert!(course.path("out/received/001-first").exists());
    assert_eq!(course.read("out/assignment.toml"), settings);

    fs::remove_file(course.path("out/received/002-lib.rs")).unwrap();
    course.run(&grade("")).expect(0);
    assert_eq!(grades(&course), expected);
    assert!(course.read("out/assignment.toml").contains("format = 3"));
}

#[test]
fn only_the_run_that_migrates_says_so() {
    const NOTE: &str = "is from an earlier release";
    for release in ["first", "second", "third"] {
        let course = released(release);
        course.run(&grade("--dry-run")).expect(0).says(NOTE);
        course.run(&grade("")).expect(0).says(NOTE);
        assert!(!course.run(&grade("--dry-run")).expect(0).err.contains(NOTE));
    }
}

#[test]
fn the_third_opens_whole_and_still_accepts_late_work() {
    let course = released("third");
    let settings = course.read("out/assignment.toml");
    course.write("out/assignment.toml", settings.replace("seed = 4711\n", ""));
    let before = ["grades.csv", "upload.csv"].map(|name| course.read(&format!("out/{name}")));
    course.run(&grade("")).expect(0).says("seed 4711");
    assert_eq!(
        ["grades.csv", "upload.csv"].map(|name| course.read(&format!("out/{name}"))),
        before
    );
    assert!(course.read("out/assignment.toml").contains("percent-per-day = 0"));
    assert!(!course.path("out/replaced").exists());
}

#[test]
fn a_mark_that_the_third_uploaded_is_not_lowered() {
    let course = released("third");
    // As if that release had given s3 full marks for a file that gets 0 today.
    course.write("out/received/002-right.rs", "fn count_paths() {}");
    let [was, is] =
        [course.read("out/similarity/chess-dfs/students/s3/lib.rs"), "fn count_paths() {}".into()]
            .map(|text| runner::digest(&[text.as_bytes()]));
    let record = course.read("out/record.json");
    let of_s3 = record.lines().find(|line| line.contains("\"s3\"")).unwrap();
    course.write("out/record.json", record.replace(of_s3, &of_s3.replace(&was, &is)));

    for words in ["", "--replace"] {
        course.run(&grade(words)).expect(0).says("s3: would get less than was uploaded");
        assert!(!course.read("out/upload.csv").contains("s3"));
    }
    course.run(&grade("--student s3 --replace")).expect(0);
    assert!(course.read("out/upload-changes.csv").ends_with("|7\ns3,0\n"));
}
