//! The right file for the right student.

use std::fs;
use std::io::{Cursor, Write};

use classroom::{Gradebook, Intake, Pick, Wanted};
use rstest::rstest;
use zip::write::SimpleFileOptions;

const ONE: &[u8] = b"pub fn shortest_path() { one }";
const TWO: &[u8] = b"pub fn shortest_path() { two }";
const PUNCH: &[u8] = b"pub fn min_punches() { punch }";
const TEMPLATE: &[u8] = include_bytes!("../../problems/templates/punch-bfs.rs");

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn intake(zip: &[u8], gradebook: Option<&str>) -> anyhow::Result<Intake> {
    let folder = tempfile::tempdir()?;
    let [download, roster] = ["download.zip", "roster.csv"].map(|name| folder.path().join(name));
    fs::write(&download, zip)?;
    fs::write(&roster, gradebook.unwrap_or_default())?;
    let gradebook = gradebook.map(|_| Gradebook::read(&roster, Wanted::default())).transpose()?;
    Intake::read(&[download], &folder.path().join("out"), gradebook.as_ref(), &[])
}

/// As in `key: rec=one nonrec=review`.
fn picks(intake: &Intake) -> Vec<String> {
    let show = |(exercise, pick): (&&problems::Exercise, &Pick)| {
        let picked = match pick {
            Pick::File(file) => *file.source.tokens().iter().rev().nth(1).unwrap(),
            Pick::Review(_) => "review",
            Pick::Missing => "missing",
        };
        format!(" {}={picked}", exercise.suffix)
    };
    let students = intake.students.iter();
    students
        .map(|student| {
            format!(
                "{}:{}",
                student.key,
                intake.exercises.iter().zip(&student.picks).map(show).collect::<String>()
            )
        })
        .collect()
}

#[rstest]
#[case::blackboard_takes_the_last_attempt(&[
    ("Lab_3_s_1_attempt_2026-10-03-08-00-00_a_b_rec.rs", TWO),
    ("Lab_3_s_1_attempt_2026-10-02-23-41-07_a_b_rec.rs", ONE),
    ("Lab_3_s_1_attempt_2026-10-02-23-41-07.txt", b"Nom: A B (s_1)\n"),
    ("Lab_3_s_2_attempt_2026-10-02-23-41-07_x_attempt_2027-01-01-00-00-00_rec.rs", ONE),
    ("Lab_3_s_3_attempt_2026-10-02-23-41-07.txt", b"Name: C (s_3)\n"),
], &["s_1: rec=two", "s_2: rec=one", "s_3: rec=missing"])]
#[case::a_bad_last_attempt_is_not_passed_over(&[
    ("Lab_s1_attempt_2026-10-02-00-00-00_a_b_rec.rs", ONE),
    ("Lab_s1_attempt_2026-10-03-00-00-00_work.zip", b"broken"),
], &["s1: rec=review"])]
#[case::blackboard_that_looks_like_canvas(&[
    ("Lab_3_111_attempt_2026-10-02-00-00-00_a_b_rec.rs", ONE),
    ("Lab_3_222_attempt_2026-10-02-00-00-00_a_b_rec.rs", TWO),
], &["111: rec=one", "222: rec=two"])]
#[case::canvas_keeps_namesakes_apart(&[
    ("ab_LATE_11_1000_a_b_rec-1.rs", TWO),
    ("ab_11_999_a_b_rec.rs", ONE),
    ("ab_22_5_a_b_nonrec.rs", ONE),
    ("cd_33_6_c_d_rec.rs", ONE),
    ("cd_33_7_c_d_rec_final.rs", TWO),
], &["11: rec=two nonrec=missing", "22: rec=missing nonrec=one", "33: rec=review nonrec=missing"])]
#[case::moodle(&[
    ("Lab\\A_B 7_11_assignsubmission_file\\a_b_rec.rs.txt", ONE),
    ("Lab/C D_22_assignsubmission_file_/C_D_REC (1).RS", TWO),
    ("Lab/E F_33_assignsubmission_file_x_11_assignsubmission_file_rec.rs", TWO),
    ("__MACOSX/Lab/G_44_assignsubmission_file/._g_rec.rs", b"\0"),
], &["11: rec=one", "22: rec=two", "33: rec=two"])]
#[case::plain_files(&[
    ("lab/A_B_rec.rs", ONE),
    ("lab/a_b_non_rec.rs", TWO),
    ("lab/e\u{301}_f_rec.cpp", b"int main() {}"),
    ("lab/é_f_nonrec.rs", b"#include <vector>"),
    ("lab/g_h.rs", ONE),
    ("README.txt", b"Notes"),
], &["a_b: rec=one nonrec=two", "g_h: rec=review nonrec=review", "é_f: rec=review nonrec=review"])]
#[case::checkouts(&[
    ("s1/course/exercises/cylinder-dp-rec/src/lib.rs", ONE),
    ("s1/course/exercises/cylinder-dp-rec/tests/examples.rs", TWO),
    ("s1/course/exercises/punch-bfs/src/lib.rs", TEMPLATE),
    ("s1/course/solutions/cylinder-dp-rec/src/lib.rs", TWO),
    ("s1/course/target/a_b_rec.rs", TWO),
    ("s2/rec.rs", TWO),
    ("s2/notes.pdf", b"%PDF"),
], &["s1: rec=one", "s2: rec=two"])]
#[case::the_function_backs_up_the_name(&[
    ("s1/homework.rs", PUNCH),
    ("s2/a_b_punch.rs", ONE),
    ("s3/a_b_punch.rs", b""),
], &["s1: punch=punch", "s2: punch=review", "s3: punch=review"])]
#[case::one_folder_cannot_sway_the_detection(&[
    ("s1/x_1_2_rec.rs", ONE),
    ("s1/y_3_4_rec.rs", ONE),
    ("s2/rec.rs", TWO),
    ("s3/rec.rs", TWO),
], &["s1: rec=one", "s2: rec=two", "s3: rec=two"])]
fn each_file_finds_its_student(#[case] files: &[(&str, &[u8])], #[case] expected: &[&str]) {
    let intake = intake(&zipped(files), None).unwrap();
    assert_eq!(picks(&intake), expected);
    assert_eq!(intake.ledger.len(), files.len());
}

#[test]
fn a_bad_archive_costs_only_its_student() {
    let wrap = |inner: &[u8]| zipped(&[("inner.zip", inner)]);
    let good = zipped(&[("../../src/a_b_rec.rs", ONE)]);
    let (large, names) =
        (vec![b' '; 1 << 20], Vec::from_iter((0..5_001).map(|n| format!("{n}.rs"))));
    let copies = |count: usize, bytes| {
        zipped(&Vec::from_iter(names[..count].iter().map(|name| (name.as_str(), bytes))))
    };
    let download = zipped(&[
        ("a_1_1_good.zip", &wrap(&good)),
        ("b_2_2_deep.zip", &wrap(&wrap(&good))),
        ("c_3_3_bulky.zip", &copies(9, &large[..])),
        ("d_4_4_crowded.zip", &copies(5_001, ONE)),
        ("e_5_5_e_rec.rs", &[ONE, &large].concat()),
    ]);
    let expected =
        ["1: rec=one", "2: rec=review", "3: rec=review", "4: rec=review", "5: rec=review"];
    assert_eq!(picks(&intake(&download, None).unwrap()), expected);
}

#[test]
fn two_entries_of_one_name_are_both_seen() {
    let mut zip = zipped(&[("a_b_rec.rs", ONE), ("a_c_rec.rs", TWO)]);
    for at in 0..zip.len() {
        if zip[at..].starts_with(b"a_c_rec") {
            zip[at + 2] = b'b';
        }
    }
    assert_eq!(picks(&intake(&zip, None).unwrap()), ["a_b: rec=review"]);
}

#[test]
fn a_username_is_not_taken_for_a_shorter_one_on_the_roster() {
    let download = zipped(&[
        ("Lab_s1_attempt_2026-10-02-00-00-00_rec.rs", ONE),
        ("Lab_s2_attempt_2026-10-02-00-00-00_rec.rs", ONE),
        ("Lab_x_s3_attempt_2026-10-02-00-00-00_rec.rs", TWO),
    ]);
    let intake =
        intake(&download, Some("Username,Lab [Total Pts: 5 Score] |1\ns1,\ns2,\ns3,\n")).unwrap();
    assert_eq!(picks(&intake), ["s1: rec=one", "s2: rec=one", "s3: rec=missing", "x_s3: rec=two"]);
    assert!(
        intake.warnings[0].contains("not in the gradebook")
            && intake.warnings[1].contains("select all")
    );
}

#[rstest]
#[case("Username,A [Total Pts: 5 Score] |1,B [Total Pts: 5 Score] |2\ns1,,\n", "give --column")]
#[case("Student,ID,Section,Lab (7)\nA,1,S,\n", "--points N")]
#[case("Student,ID,Section,Lab (7)\nPoints Possible,,,5\nA,1,S,\nB,1,S,\n", "`1` has two rows")]
#[case("Identifier,Grade,Maximum Grade,Last modified (grade)\nParticipant 1,,5,-\n", "one system")]
#[case("a,b\n1,2\n", "has none of")]
fn a_doubtful_gradebook_is_refused(#[case] gradebook: &str, #[case] advice: &str) {
    let error = intake(&zipped(&[("ab_1_2_a_b_rec.rs", ONE)]), Some(gradebook)).err().unwrap();
    assert!(format!("{error:#}").contains(advice), "{error:#}");
}
