//! The right file for the right student.

use std::fs;
use std::io::{Cursor, Write};

use classroom::{Matched, Options, Pick, Plan};
use rstest::rstest;
use zip::write::SimpleFileOptions;

const ONE: &[u8] = b"pub fn shortest_path() { one }";
const TWO: &[u8] = b"pub fn shortest_path() { two }";
const PUNCH: &[u8] = b"pub fn min_punches() { punch }";

fn template(exercise: &str) -> &'static [u8] {
    problems::named(exercise).unwrap().template.as_bytes()
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// What a first run makes of a download.
struct Found {
    picks: Vec<String>,
    entries: usize,
    warnings: Vec<String>,
}

fn matched(zip: &[u8], gradebook: Option<&str>) -> anyhow::Result<Found> {
    matched_with(zip, gradebook, Options::default())
}

fn matched_with(zip: &[u8], gradebook: Option<&str>, options: Options) -> anyhow::Result<Found> {
    let folder = tempfile::tempdir()?;
    let [download, roster, out] =
        ["download.zip", "roster.csv", "out"].map(|name| folder.path().join(name));
    fs::write(&download, zip)?;
    fs::write(&roster, gradebook.unwrap_or_default())?;
    let gradebook = gradebook.map(|_| roster);
    let options = Options { downloads: vec![download], out, gradebook, ..options };
    let course = grader::Course::around(env!("CARGO_MANIFEST_DIR").as_ref())?;
    let plan = Plan::new(&course, &options)?;
    let matched = &plan.matched;
    Ok(Found {
        picks: picks(matched),
        entries: matched.ledger.len(),
        warnings: matched.warnings.clone(),
    })
}

/// As in `key: rec=one nonrec=review`.
fn picks(matched: &Matched) -> Vec<String> {
    let show = |(exercise, pick): (&&problem::Exercise, &Pick)| {
        let picked = match pick {
            Pick::File(file) => *file.source.tokens().iter().rev().nth(1).unwrap(),
            Pick::Review(_) => "review",
            Pick::Missing => "missing",
        };
        format!(" {}={picked}", exercise.suffix)
    };
    let students = matched.students.iter();
    students
        .map(|student| {
            format!(
                "{}:{}",
                student.key,
                matched.exercises.iter().zip(&student.picks).map(show).collect::<String>()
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
    ("s1/course/exercises/punch-bfs/src/lib.rs", template("punch-bfs")),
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
#[case::a_later_slip_displaces_no_good_file(&[
    ("Lab_s1_attempt_2026-10-02-00-00-00_a_b_rec.rs", ONE),
    ("Lab_s1_attempt_2026-10-03-00-00-00_report.pdf", b"%PDF"),
    ("Lab_s1_attempt_2026-10-04-00-00-00_a_b_rec.pdf", b"%PDF"),
    ("Lab_s2_attempt_2026-10-02-00-00-00_a_b_rec.rs", ONE),
    ("Lab_s2_attempt_2026-10-03-00-00-00_a_b_rec.rs", template("cylinder-dp-rec")),
    ("Lab_s3_attempt_2026-10-02-00-00-00_a_b_punch.rs", PUNCH),
    ("Lab_s3_attempt_2026-10-03-00-00-00_scratch.rs", b"fn min_punches() { other }"),
    ("Lab_s4_attempt_2026-10-02-00-00-00_a_b_rec.rs", ONE),
    ("Lab_s4_attempt_2026-10-03-00-00-00_a_b_rec.rs", b"fn helper() { other }"),
], &["s1: punch=missing rec=one", "s2: punch=missing rec=one", "s3: punch=review rec=missing", "s4: punch=missing rec=review"])]
#[case::what_is_no_solution_needs_no_review(&[
    ("s1/a_b_rec.rs", ONE),
    ("s1/main.rs", b"fn main() {}"),
    ("s1/Makefile", b"all: build"),
    ("s1/photo.heic", b"\0"),
    ("s2/report.pdf", b"%PDF"),
    ("s3/a_b_nonrec.rs", TWO),
    ("s3/other.cpp", b"int main() {}"),
], &["s1: rec=one nonrec=missing", "s2: rec=missing nonrec=missing", "s3: rec=review nonrec=two"])]
#[case::non_is_a_first_name(&[
    ("Le_Non_rec.rs", ONE),
    ("tran_non_rec.rs", ONE),
    ("tran_non_nonrec.rs", TWO),
    ("wu_rec.rs", ONE),
    ("wu_non_rec.rs", TWO),
], &["le_non: rec=one nonrec=missing", "tran_non: rec=one nonrec=two", "wu: rec=one nonrec=two"])]
#[case::non_is_the_name_in_the_lms(&[
    ("trannon_1_5_tran_non_rec.rs", ONE),
    ("o_neil_2_6_cylinder_non_rec.rs", TWO),
], &["1: rec=one nonrec=missing", "2: rec=missing nonrec=two"])]
fn each_file_finds_its_student(#[case] files: &[(&str, &[u8])], #[case] expected: &[&str]) {
    let matched = matched(&zipped(files), None).unwrap();
    assert_eq!(matched.picks, expected);
    assert_eq!(matched.entries, files.len());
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
    assert_eq!(matched(&download, None).unwrap().picks, expected);
}

#[test]
fn two_entries_of_one_name_are_both_seen() {
    let mut zip = zipped(&[("a_b_rec.rs", ONE), ("a_c_rec.rs", TWO)]);
    for at in 0..zip.len() {
        if zip[at..].starts_with(b"a_c_rec") {
            zip[at + 2] = b'b';
        }
    }
    assert_eq!(matched(&zip, None).unwrap().picks, ["a_b: rec=review"]);
}

#[test]
fn a_username_is_not_taken_for_a_shorter_one_on_the_roster() {
    let download = zipped(&[
        ("Lab_s1_attempt_2026-10-02-00-00-00_rec.rs", ONE),
        ("Lab_s2_attempt_2026-10-02-00-00-00_rec.rs", ONE),
        ("Lab_x_s3_attempt_2026-10-02-00-00-00_rec.rs", TWO),
    ]);
    let matched =
        matched(&download, Some("Username,Lab [Total Pts: 5 Score] |1\ns1,\ns2,\ns3,\n")).unwrap();
    assert_eq!(matched.picks, ["s1: rec=one", "s2: rec=one", "s3: rec=missing", "x_s3: rec=two"]);
    assert!(
        matched.warnings[0].contains("not in the gradebook")
            && matched.warnings[1].contains("select all")
    );
}

#[rstest]
#[case("Username,A [Total Pts: 5 Score] |1,B [Total Pts: 5 Score] |2\ns1,,\n", "give --column")]
#[case("Student,ID,Section,Lab (7)\nA,1,S,\n", "--points N")]
#[case("Student,ID,Section,Lab (7)\nPoints Possible,,,5\nA,1,S,\nB,1,S,\n", "`1` has two rows")]
#[case("Identifier,Grade,Maximum Grade,Last modified (grade)\nParticipant 1,,5,-\n", "one system")]
#[case("a,b\n1,2\n", "has none of")]
#[case("Student,ID,Section,Lab (7)\nPoints Possible,,,5\nA,8,S,\n", "none of the download's")]
#[case("First name,Last name,ID number,Username,Email address\nA,B,1,a,\n", "grading worksheet")]
#[case("OrgDefinedId,Username,End-of-Line Indicator\n#1,#a,#\n", "Brightspace")]
fn a_doubtful_gradebook_is_refused(#[case] gradebook: &str, #[case] advice: &str) {
    let error = matched(&zipped(&[("ab_1_2_a_b_rec.rs", ONE)]), Some(gradebook)).err().unwrap();
    assert!(format!("{error:#}").contains(advice), "{error:#}");
}

const WORKSHEET: &str = "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\nParticipant 8,Ada Ash,,5,-\nParticipant 9,Bo Birch,,5,-\n";

#[rstest]
#[case("anon_aB3xQ_9001_a_b_rec.rs", None, "anonymous Canvas")]
#[case("4411-90210 - A B - Oct 5, 2026 905 AM/a_b_rec.rs", None, "Brightspace")]
#[case("Team Red_9_assignsubmission_file/a_b_rec.rs", Some(WORKSHEET), "Moodle group")]
fn a_download_that_cannot_be_linked_says_why(
    #[case] entry: &str,
    #[case] gradebook: Option<&str>,
    #[case] cause: &str,
) {
    let error = matched(&zipped(&[(entry, ONE)]), gradebook).err().unwrap();
    assert!(format!("{error:#}").contains(cause), "{error:#}");
}

#[rstest]
#[case::a_loose_name_is_no_username(
    &["Ash_Ada_rec.rs"],
    "Username,Lab [Total Pts: 5 Score] |1\nash_ada,\n",
    &["ash_ada: rec=missing", "ash_ada (loose file): rec=one"],
    "not in the gradebook"
)]
#[case::a_group_is_no_participant(
    &["Ada Ash_8_assignsubmission_file/rec.rs", "Team_9_assignsubmission_file/rec.rs"],
    WORKSHEET,
    &["8: rec=one", "9: rec=missing", "9 (Team): rec=one"],
    "not in the gradebook"
)]
#[case::a_canvas_group_is_recognised(
    &["teamred_1_5_rec.rs"],
    "Student,ID,Section,Lab (7)\nPoints Possible,,,5\n\"Ash, Ada\",1,S,\n\"Birch, Bo\",2,S,\n",
    &["1: rec=one", "2: rec=missing"],
    "Canvas group"
)]
fn a_file_reaches_no_other_student(
    #[case] entries: &[&str],
    #[case] gradebook: &str,
    #[case] expected: &[&str],
    #[case] warning: &str,
) {
    let files = Vec::from_iter(entries.iter().map(|&entry| (entry, ONE)));
    let matched = matched(&zipped(&files), Some(gradebook)).unwrap();
    assert_eq!(matched.picks, expected);
    assert!(matched.warnings.concat().contains(warning), "{:?}", matched.warnings);
    assert_eq!(matched.warnings.concat().contains("select all"), gradebook.starts_with("Username"));
}

#[test]
fn points_must_agree_with_the_gradebook() {
    let download = zipped(&[("Ada Ash_8_assignsubmission_file/a_b_rec.rs", ONE)]);
    let read = |points| {
        matched_with(
            &download,
            Some(WORKSHEET),
            Options { points: Some(points), ..Options::default() },
        )
    };
    assert!(read(5.0).is_ok());
    assert!(format!("{:#}", read(50.0).err().unwrap()).contains("out of 5, but --points says 50"));
}
