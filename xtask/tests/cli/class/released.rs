//! A marks folder from version 0.1.0. `released/` is as that program wrote it, but for its
//! `report.html` and `.gitignore`.

use super::{GRADE, blackboard, grades};
use crate::course::{Course, reference, repository};

fn released() -> Course {
    let (course, folder) = (Course::new(), repository().join("xtask/tests/cli/class/released"));
    for file in grader::list_files(&folder).unwrap() {
        let name = file.strip_prefix(&folder).unwrap();
        course.write(course.path("out").join(name), std::fs::read(&file).unwrap());
    }
    course
}

#[test]
fn it_opens_whole_and_takes_one_students_fix() {
    let course = released();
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
    course.run(&format!("{GRADE} --gradebook book.csv")).expect(0).says("was set out of 100");
    assert!(course.read("out/upload.csv").ends_with("|7\ns2,8\ns4,10\n"));
}

#[test]
fn its_download_undoes_no_fix() {
    let course = released();
    course.write("fix_chess.rs", reference("chess-dfs"));
    course.run(&GRADE.replace(" in ", " fix_chess.rs --student s2 ")).expect(0);
    let old = course.read("out/replaced/similarity/chess-dfs/students/s2/lib.rs");
    course.write(blackboard(2, "c_d_chess.rs"), old);
    course.run(GRADE).expect(0);
    assert!(course.read("out/feedback/s2.txt").contains("File: fix_chess.rs"));
}

#[test]
fn it_refuses_another_assignment() {
    let course = released();
    course.write(blackboard(1, "a_b_chess.rs").replace("Lab 3", "Lab 4"), reference("chess-dfs"));
    course.run(GRADE).expect(2).says("holds another assignment");
}
