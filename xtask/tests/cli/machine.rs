//! A fault of the machine's is never a mark, and is never kept.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use grader::Builds;
use rstest::rstest;
use runner::{Failure, Mode, Sandbox, Source};

use crate::course::{Course, GRIDWISE, Ran, finish, gallery_file, reference};
use crate::sandbox::{comes_to, running_program};

const GRADE: &str = "grade chess-dfs --solutions";

fn script(course: &Course, name: &str, body: &str) -> PathBuf {
    course.write(name, format!("#!/bin/sh\n{body}\n"));
    fs::set_permissions(course.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    course.path(name)
}

fn grade_with(course: &Course, rustc: &Path, flags: &str) -> Ran {
    finish(course.command(&format!("{GRADE}{flags}")).env("RUSTC", rustc), "")
}

fn sysroot() -> PathBuf {
    finish(Command::new("rustc").args(["--print", "sysroot"]), "").out.trim().into()
}

/// The reference, after a statement of the test's own.
fn after(statement: &str) -> String {
    reference("chess-dfs").replacen("-> u64 {", &format!("-> u64 {{ {statement};"), 1)
}

#[test]
fn a_compiler_that_cannot_count_gives_no_mark() {
    let course = Course::new();
    let rustc = script(
        &course,
        "rustc.sh",
        "case \"$*\" in *sancov*) echo 'unknown pass' >&2; exit 1;; esac\nexec rustc \"$@\"",
    );
    grade_with(&course, &rustc, "").expect(2).says("cannot count steps").says("50/50");
}

#[test]
fn a_killed_compiler_gives_no_mark_and_leaves_none() {
    let course = Course::new();
    let rustc = script(
        &course,
        "rustc.sh",
        "case \"$*\" in *submission*) test -e \"$0.ok\" || kill -9 $$;; esac\nexec rustc \"$@\"",
    );
    grade_with(&course, &rustc, "").expect(2).says("grader error");
    course.write("rustc.sh.ok", "");
    grade_with(&course, &rustc, "").expect(0);
}

/// Shell code that takes the next number, and kills itself if the file `fail-at` has that number.
fn fails_in_turn(course: &Course) -> String {
    let root = course.path("").display().to_string();
    format!(
        "n=1; until /bin/mkdir '{root}turns'/$n 2>/dev/null; do n=$((n + 1)); done\n\
         read -r failing <'{root}fail-at'; case \" $failing \" in *\" $n \"*) kill -9 $$;; esac"
    )
}

/// Starts the count again, and gives how far it had come.
fn fail_at(course: &Course, turns: &str) -> usize {
    let taken = fs::read_dir(course.path("turns")).map_or(0, Iterator::count);
    let _ = fs::remove_dir_all(course.path("turns"));
    fs::create_dir(course.path("turns")).unwrap();
    course.write("fail-at", format!("{turns}\n"));
    taken
}

#[rstest]
#[case::searched_and_mended("cylinder-dp-iter", "panic/row-minus-one")]
#[case::watched("cylinder-dp-iter", "wrong-technique/tail-call")]
#[case::recorded("chess-dfs", "wrong-answer/visited-set")]
#[ignore = "it marks the file again for each build; .ci/run runs it"]
fn each_build_may_fail_in_turn(#[case] exercise: &str, #[case] name: &str) {
    let course = Course::new();
    course.solve(exercise, &gallery_file(exercise, name));
    let turn = fails_in_turn(&course);
    let body = format!("case \"$*\" in *sancov*) {turn};; esac\nexec rustc \"$@\"");
    let rustc = script(&course, "rustc.sh", &body);
    let grade = || {
        let mut command = course.command(&format!("grade {exercise} --format json"));
        finish(command.env("RUSTC", &rustc), "").json()["exercises"][0].take()
    };
    fail_at(&course, "");
    let healthy = grade();
    let builds = fail_at(&course, "");
    assert!(builds > 1);

    for build in 1..=builds {
        fs::remove_dir_all(course.path("target/gridwise/results")).unwrap();
        // A build that fails is tried once more.
        fail_at(&course, &format!("{build} {}", build + 1));
        let report = grade();
        assert!(report == healthy || report["status"] == "grader-error", "{build}: {report}");
        fail_at(&course, "");
        assert_eq!(grade(), healthy);
    }
}

#[rstest]
#[case::searched_and_mended("cylinder-dp-iter", "panic/row-minus-one")]
#[case::recorded("cylinder-dp-iter", "wrong-answer/greedy")]
#[ignore = "it marks the file again for each run; .ci/run runs it"]
fn each_run_may_fail_in_turn(#[case] name: &str, #[case] file: &str) {
    let course = Course::new();
    let grader = grader::Course::around(&course.path("")).unwrap().grader(Sandbox::Off, 0).unwrap();
    // A file that uses a stream has a new process for each batch, so each can be made to fail.
    let text =
        gallery_file(name, file).replacen("-> Route {", "-> Route { let _ = std::io::stdout();", 1);
    let source = Source::decode("lib.rs", text.as_bytes());
    let builds = Builds::new(grader.builder(), problems::named(name).unwrap(), &source);
    let grade = || grader.grade_builds(&builds).map(|report| serde_json::json!(report));
    let healthy = grade().unwrap();

    // The builds are kept, so a script can take the place of each program.
    for program in grader::files_under(&course.path("target")) {
        if program.ends_with("submission") {
            fs::rename(&program, program.with_file_name("real")).unwrap();
            let body = format!("{}\nexec ./real \"$@\"", fails_in_turn(&course));
            script(&course, program.to_str().unwrap(), &body);
        }
    }
    fail_at(&course, "");
    assert_eq!(grade().unwrap(), healthy);
    let mut errors = 0;
    for run in 1..=fail_at(&course, "") {
        fail_at(&course, &run.to_string());
        match grade() {
            Ok(report) => assert_eq!(report, healthy, "run {run}"),
            Err(_) => errors += 1,
        }
    }
    assert!(errors > 1);
}

#[rstest]
#[case::too_small_for_the_source(1)]
#[case::too_small_for_the_program(16)]
fn a_limit_on_files_gives_no_mark_and_leaves_none(#[case] blocks: u32) {
    let course = Course::new();
    let mut limited = Command::new("sh");
    limited.current_dir(course.path("")).args([
        "-c",
        &format!("ulimit -f {blocks}; exec \"$0\" {GRADE}"),
        GRIDWISE,
    ]);
    finish(&mut limited, "").expect(2).says("grader error");
    course.run(GRADE).expect(0);
}

#[test]
fn a_damaged_harness_is_built_again_and_stale_builds_are_cleared() {
    let course = Course::new();
    for file in grader::files_under(&course.path("target"))
        .iter()
        .filter(|file| file.ends_with("libharness.rlib"))
    {
        fs::write(file, &fs::read(file).unwrap()[..1000]).unwrap();
    }
    course.write("target/gridwise/build-stale/submission", "");
    course.run(GRADE).expect(0);
    assert!(!course.path("target/gridwise/build-stale").exists());
}

#[rstest]
fn a_signal_from_outside_gives_no_mark(#[values("-HUP", "-ABRT")] signal: &str) {
    let course = Course::new();
    // It waits only the first time, so that a second run does not end as the first did.
    course.solve(
        "chess-dfs",
        &after(r#"if std::fs::File::create_new("../../waiting").is_ok() { std::thread::park() }"#),
    );
    let grader = course.command("grade chess-dfs").stdout(Stdio::piped()).spawn().unwrap();
    assert!(comes_to(|| course.path("target/waiting").exists()));
    finish(
        Command::new("sh")
            .args(["-c", &format!("kill {signal} {}", running_program(&course).unwrap())]),
        "",
    )
    .expect(0);
    let output = grader.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stdout).contains("something outside the grader"));
}

#[test]
fn memory_that_the_machine_refuses_gives_no_mark() {
    let course = Course::new();
    course.solve("chess-dfs", &after("std::hint::black_box(vec![0u8; 250 << 20])"));
    let rustc = script(&course, "rustc.sh", "ulimit -S -d unlimited; exec rustc \"$@\"");
    let mut limited = Command::new("sh");
    limited.current_dir(course.path("")).env("RUSTC", rustc).args([
        "-c",
        "ulimit -S -d 200000; exec \"$0\" grade chess-dfs",
        GRIDWISE,
    ]);
    finish(&mut limited, "").expect(2).says("had no memory");
}

#[test]
fn a_files_runs_share_one_allowance_of_time() {
    let folder = Course::new();
    let builder = grader::Course::around(&folder.path("")).unwrap().builder(Sandbox::Off).unwrap();
    let exercise = problems::named("chess-dfs").unwrap();
    let source = Source::decode(
        "sleeps.rs",
        after("std::thread::sleep(std::time::Duration::from_millis(50))").as_bytes(),
    );
    let program =
        builder.compile(&source, &exercise.problem.glue(), Mode::Counted).unwrap().unwrap();
    let time = std::sync::Arc::<runner::Allowance>::default();
    time.set(Duration::from_millis(200));
    let program = program.within(&time);
    let input = &exercise.suite(0).examples.cases[0].input;
    let outcomes = program.run(&[exercise.problem.job(input); 500]).unwrap();
    assert_eq!(outcomes.last().unwrap().result, Err(Failure::Time));
}

#[test]
fn a_file_that_the_sandbox_would_stop_is_warned_at_home_and_reviewed_in_class() {
    let course = Course::new();
    let logs = after(r#"std::fs::write("debug.log", "").unwrap()"#);
    course.solve("chess-dfs", &logs);
    course.run("grade chess-dfs").expect(0).says("Note: Your code uses files");
    course.write("in/a_b_chess.rs", logs);
    course.run("grade-class in --out out").says("1 needs-review");
    assert!(course.read("out/grades.csv").contains("uses files"));
}

#[test]
fn an_abort_is_the_same_confined() {
    let course = Course::new();
    course.solve("chess-dfs", &gallery_file("chess-dfs", "early-exit/aborts"));
    course.run("grade chess-dfs --sandbox").expect(1).says("early exit");
}

#[test]
fn the_sandbox_finds_the_toolchain_behind_a_proxy_and_links() {
    let course = Course::new();
    for folder in ["bin", "lib"] {
        fs::create_dir_all(course.path("linked").join(folder)).unwrap();
        for real in fs::read_dir(sysroot().join(folder)).unwrap().map(Result::unwrap) {
            symlink(real.path(), course.path("linked").join(folder).join(real.file_name()))
                .unwrap();
        }
    }
    let proxy = script(&course, "proxy.sh", "echo \"$(dirname \"$0\")/linked\"");
    grade_with(&course, &proxy, " --sandbox").expect(0);
}

#[rstest::rstest]
#[case::given_up_after_the_small_maze("punch-bfs", "too-many-steps/sweeps-both-ways")]
#[case::stopped_on_each_large_grid("cylinder-dp-rec", "too-many-steps/no-memo")]
fn the_number_of_cores_changes_no_report(#[case] exercise: &str, #[case] name: &str) {
    let course = Course::new();
    course.solve(exercise, &gallery_file(exercise, name));
    let words = format!("grade {exercise} --format json");
    let on_all = course.run(&words).expect(1).out;

    std::fs::remove_dir_all(course.path("target/gridwise/results")).unwrap();
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let allowed = status.split_once("Cpus_allowed_list:").unwrap().1.trim_start();
    let first_core = allowed.split(['-', ',', '\n']).next().unwrap();
    let mut on_one = Command::new("taskset");
    on_one.current_dir(course.path("")).args(["-c", first_core, GRIDWISE]).args(words.split(' '));
    assert_eq!(finish(&mut on_one, "").expect(1).out, on_all);
}
