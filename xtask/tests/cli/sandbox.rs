//! Each guard, against canaries that the test sets up. Each probe is run unconfined too, to show
//! that it is the guard that stops it.

use std::net::TcpListener;

use rstest::rstest;

use crate::course::{Course, Ran, finish};

const SECRET: &str = "canary-7f3a";

/// A solution that answers 1 if the expression is true. `ROOT` in it is the course folder.
fn probe(course: &Course, expression: &str) -> String {
    let expression = expression.replace("ROOT/", &course.path("").to_string_lossy());
    course.write("canary.txt", SECRET);
    format!(
        "use puzzles::chess::Square;\npub fn count_paths(_: Square, _: Square) -> u64 {{ u64::from({expression}) }}"
    )
}

fn run(course: &Course, expression: &str, flags: &str) -> Ran {
    course.solve("chess-dfs", &probe(course, expression));
    finish(course.command(&format!("run chess-dfs{flags}")).env("CANARY", SECRET), "(1 1)(2 2)")
}

#[rstest]
#[case::read_a_file(r#"std::fs::read("ROOT/canary.txt").is_ok()"#)]
#[case::read_a_reference(r#"std::fs::read("ROOT/solutions/chess-dfs/src/lib.rs").is_ok()"#)]
#[case::list_a_folder(r#"std::fs::read_dir("ROOT/solutions").is_ok()"#)]
#[case::write_a_file(r#"std::fs::write("ROOT/canary.txt", "").is_ok()"#)]
#[case::write_in_its_own_folder(r#"std::fs::write("new.txt", "").is_ok()"#)]
#[case::delete_a_file(r#"std::fs::remove_file("ROOT/canary.txt").is_ok()"#)]
#[case::start_a_process(r#"std::process::Command::new("/bin/true").status().is_ok()"#)]
#[case::read_the_graders_environment(
    r#"std::fs::read(format!("/proc/{}/environ", std::os::unix::process::parent_id())).is_ok()"#
)]
fn the_program_cannot(#[case] expression: &str) {
    let course = Course::new();
    assert_eq!(run(&course, expression, " --sandbox").expect(0).out, "0\n");
    assert_eq!(course.read("canary.txt"), SECRET);
    assert_eq!(run(&course, expression, "").expect(0).out, "1\n");
}

#[rstest]
#[case::grade("grade chess-dfs --file mailed.rs")]
#[case::run("run chess-dfs trip.txt --file mailed.rs")]
#[case::compare("compare chess-dfs --rec mailed.rs --iter mailed.rs")]
fn a_file_that_is_given_by_its_path_never_runs_free(#[case] words: &str) {
    let course = Course::new();
    course.write("mailed.rs", probe(&course, r#"std::fs::write("ROOT/canary.txt", "").is_ok()"#));
    course.write("trip.txt", "(1 1)(2 2)");
    let confined = course.run(words);
    assert!(!(confined.out + &confined.err).contains("harmless"));
    course.run(&format!("{words} --no-sandbox")).expect(2).says("it uses `std::fs::");
    assert_eq!(course.read("canary.txt"), SECRET);
}

#[test]
fn with_no_sandbox_a_class_runs_only_what_is_harmless() {
    let course = Course::new();
    let expressions = [
        r#"std::path::Path::new("ROOT/canary.txt").exists()"#,
        r#"std::env::var("CANARY").is_ok()"#,
        r#"{ let remove: fn(&'static str) -> _ = std::fs::remove_file; remove("ROOT/canary.txt").is_ok() }"#,
        r#"{ compile_error!(include_str!("ROOT/canary.txt")); true }"#,
    ];
    for (student, expression) in expressions.iter().enumerate() {
        course.write(format!("in/s{student}/a_b_chess.rs"), probe(&course, expression));
    }
    // The search for a slip would switch this on.
    let asleep = r#"if false { std::fs::remove_file("ROOT/canary.txt").is_ok() } else { true }"#;
    course.write("in/s8/a_b_chess.rs", probe(&course, asleep));
    course.write("in/s9/a_b_chess.rs", crate::course::reference("chess-dfs"));
    course.run("grade-class in --out out --no-sandbox").expect(0).says("5 needs-review, 1 passed");
    assert_eq!(course.read("canary.txt"), SECRET);
    assert!(!course.read("out/report.html").contains(SECRET));
}

#[test]
fn the_program_has_no_environment() {
    assert_eq!(
        run(&Course::new(), r#"std::env::var("CANARY").is_ok()"#, " --sandbox").expect(0).out,
        "0\n"
    );
}

#[test]
fn a_class_is_confined_by_default_and_cannot_connect() {
    let (course, listener) = (Course::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    listener.set_nonblocking(true).unwrap();
    let connect =
        format!(r#"std::net::TcpStream::connect("{}").is_ok()"#, listener.local_addr().unwrap());
    course.write("in/a_b_chess.rs", probe(&course, &connect));
    course.run("grade-class in --out out").expect(0).says("1 needs-review");
    assert!(listener.accept().is_err());
    run(&course, &connect, "").expect(0);
    assert!(listener.accept().is_ok());
}

#[rstest]
#[case::include(r#"{ compile_error!(include_str!("ROOT/canary.txt")); true }"#)]
#[case::module(r#"{ #[path = "ROOT/canary.txt"] mod canary; true }"#)]
#[case::environment(r#"{ compile_error!(env!("CANARY")); true }"#)]
fn the_compiler_cannot_read(#[case] expression: &str) {
    let course = Course::new();
    let refused = run(&course, expression, " --sandbox").expect(1).err;
    assert!(!refused.contains(SECRET), "{refused}");
    // Unconfined, the compiler does read it, and the file is refused for that.
    let unconfined = run(&course, expression, "").expect(1).err;
    assert!(
        unconfined.contains(SECRET) || unconfined.contains("reads another file"),
        "{unconfined}"
    );
}

#[test]
fn the_compiler_is_denied_and_not_only_told_off() {
    let expression = r#"include_str!("ROOT/canary.txt").is_empty()"#;
    run(&Course::new(), expression, " --sandbox").expect(1).says("Permission denied");
}

#[test]
fn the_compilers_memory_is_capped() {
    let expression =
        "{ static BULK: [u8; 3 << 30] = [1; 3 << 30]; std::hint::black_box(&BULK)[7] == 1 }";
    run(&Course::new(), expression, " --sandbox").expect(1).says("memory");
}

#[test]
fn a_link_in_a_download_is_not_followed() {
    let course = Course::new();
    course.write("in/README.txt", "");
    std::os::unix::fs::symlink(
        course.path("solutions/chess-dfs/src/lib.rs"),
        course.path("in/a_b_chess.rs"),
    )
    .unwrap();
    course.run("grade-class in --out out").expect(0).says("1 needs-review");
}

/// The id of a solution's process in this course, if one is running.
pub fn running_program(course: &Course) -> Option<String> {
    let mut processes = std::fs::read_dir("/proc").unwrap().flatten();
    let is_ours = |program: std::path::PathBuf| program.starts_with(course.path("target"));
    let process =
        processes.find(|process| process.path().join("exe").read_link().is_ok_and(is_ours))?;
    process.file_name().into_string().ok()
}

pub fn comes_to(is_so: impl Fn() -> bool) -> bool {
    for _ in 0..6_000 {
        if is_so() {
            return true;
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    false
}

#[rstest]
fn the_program_does_not_outlive_the_grader(#[values("", " --sandbox")] flags: &str) {
    let course = Course::new();
    course.solve("chess-dfs", &probe(&course, "{ std::thread::park(); true }"));
    course.write("trip.txt", "(1 1)(2 2)");
    let mut grader = course.command(&format!("run chess-dfs trip.txt{flags}")).spawn().unwrap();
    let started = comes_to(|| running_program(&course).is_some());
    grader.kill().and_then(|()| grader.wait()).unwrap();
    assert!(started && comes_to(|| running_program(&course).is_none()));
}
