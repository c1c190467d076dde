//! `watch`, `hint`, `reset` and `submit`

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::course::{Course, finish, reference};

#[test]
fn watch_marks_each_save() {
    let course = Course::new();
    let mut watch = course.command("watch").stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut tallies = lines.filter(|line| line.contains("Watching"));
    let before = tallies.next().unwrap();
    course.solve("chess-dfs", &reference("chess-dfs")); // This saves by renaming.
    let after = tallies.next().unwrap();
    watch.kill().and_then(|()| watch.wait()).unwrap();
    assert!(before.contains("0 of 4") && after.contains("1 of 4"), "{before}\n{after}");
}

#[test]
fn hints_come_one_at_a_time_from_any_folder() {
    let course = Course::new();
    assert!(!course.run("hint chess-dfs").expect(0).says("Hint 1 of 3").out.contains("Hint 2"));
    let mut below = course.command("hint chess-dfs");
    finish(below.current_dir(course.path("exercises/punch-bfs/src")), "")
        .expect(0)
        .says("Hint 2 of 3");
}

#[test]
fn reset_keeps_every_backup() {
    let course = Course::new();
    for work in ["first", "second"] {
        course.solve("chess-dfs", work);
        course.run("reset chess-dfs").expect(0).says(".backups/");
    }
    let files =
        [".backups/chess-dfs-1.rs", ".backups/chess-dfs-2.rs", "exercises/chess-dfs/src/lib.rs"];
    let template = problems::Exercise::named("chess-dfs").unwrap().template;
    assert_eq!(files.map(|file| course.read(file)), ["first", "second", template]);
}

#[test]
fn submit_writes_what_is_started_and_a_class_reads_it() {
    let course = Course::new();
    course.solve("cylinder-dp-iter", &reference("cylinder-dp-iter"));
    finish(course.command("submit --name").arg("de la Last, First"), "").expect(0).says("100/100");
    assert_eq!(
        grader::files_under(&course.path("submission")),
        [course.path("submission").join("de-la-Last_First_nonrec.rs")]
    );
    course
        .run("grade-class submission --out out --dry-run")
        .expect(0)
        .says("de-la-last_first")
        .says("-> cylinder-dp-iter\n");
    course.run("submit --name Last").expect(2).says("with a comma");
}
