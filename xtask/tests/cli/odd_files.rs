//! Whatever a file holds, it gets a mark or is told its line, and it costs no other file anything.

use problems::EXERCISES;
use rstest::rstest;
use serde_json::Value;

use crate::course::{Course, finish, gallery_file, reference};

fn report(exercise: &str, source: &str) -> Value {
    let course = Course::new();
    course.solve(exercise, source);
    let mut command = course.command(&format!("grade {exercise} --format json"));
    finish(command.env("RUSTC_BOOTSTRAP", "1"), "").json()["exercises"][0].take()
}

#[rstest]
fn a_file_that_ends_the_program_is_marked(#[values("exit(0)", "abort()")] call: &str) {
    let course = Course::new();
    for exercise in EXERCISES {
        let signature = exercise.problem.signature();
        course.solve(exercise.name, &format!("{signature} {{ std::process::{call} }}"));
    }
    for report in
        course.run("grade --format json").expect(1).json()["exercises"].as_array().unwrap()
    {
        assert_eq!((&report["verdict"], &report["score"]), (&"early-exit".into(), &0.into()));
    }
}

#[rstest]
#[case("#![crate_type = \"lib\"]")]
#[case("#![cfg(test)]")]
#[case("#![cfg_attr(not(test), no_std)]\n#![crate_name = \"mine\"]")]
#[case("#![no_implicit_prelude]")]
#[case("#![feature(never_type)]")]
fn an_attribute_for_the_crate_changes_no_mark(#[case] attribute: &str) {
    let source = format!("{attribute}\n{}", reference("chess-dfs"))
        + "#[global_allocator] static MINE: std::alloc::System = std::alloc::System;";
    assert_eq!(report("chess-dfs", &source)["score"], 100);
}

fn deep(open: &str, close: &str, times: usize) -> String {
    format!("fn deep() {{ let _ = vec![{}1{}]; }}", open.repeat(times), close.repeat(times))
}

const DEEP_UNSAFE: &str = "macro_rules! down { () => { unsafe {} }; (x $($rest:tt)*) => { down!($($rest)*) } } fn f() { down!(x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x) }";

#[rstest]
#[case::brackets(deep("(", ")", 100_000), "nested at most 1,000 levels")]
#[case::signs(deep("-", "", 100_000), "nested at most 1,000 levels")]
#[case::a_feature("#![feature(never_type)] fn f(_: !) {}".into(), "`#![feature]` is not allowed")]
#[case::unsafe_in_macros(DEEP_UNSAFE.into(), "`unsafe` is not allowed")]
fn a_broken_rule_is_named_with_its_line(#[case] code: String, #[case] rule: &str) {
    let report = report(
        "chess-dfs",
        &format!("#![allow(unused)]\n{code}\n{}", reference("chess-dfs").replace("//!", "//")),
    );
    let message = report["message"].as_str().unwrap();
    assert_eq!(report["status"], "compile-error");
    assert!(message.contains(rule) && message.contains("lib.rs:2"), "{message}");
}

/// The compiler never reads what this `vec!` is given, but the search for a slip would.
#[rstest]
#[case::within_the_limit(deep("(", ")", 900))]
#[case::hidden_from_the_limit(deep("|a, b| ", "", 100_000))]
fn deep_code_overflows_no_stack(#[case] code: String) {
    let wrong = gallery_file("chess-dfs", "wrong-answer/visited-set");
    let source =
        format!("{wrong}\nmod m {{ macro_rules! vec {{ ($($all:tt)*) => {{ 0 }} }} {code} }}");
    assert_eq!(report("chess-dfs", &source)["verdict"], "wrong-answer");
}

#[rstest]
#[case::recursion("", "wrong-technique")]
#[case::threads("std::thread::spawn(|| ());", "compile-error")]
fn a_flood_of_warnings_hides_no_evidence(#[case] statement: &str, #[case] verdict: &str) {
    let unused: String =
        (0..700).map(|number| format!("let unused_number_{number} = 0; ")).collect();
    let start = format!("-> Route {{ {unused} {statement}");
    let recursive = gallery_file("cylinder-dp-iter", "wrong-technique/tail-call");
    let source = recursive.replacen("-> Route {", &start, 1);
    assert_eq!(report("cylinder-dp-iter", &source)["verdict"], verdict);
}

#[rstest]
fn the_graders_solver_is_not_the_students_work(
    #[values("punch-bfs", "cylinder-dp-iter")] name: &str,
) {
    let problem = problems::named(name).unwrap().problem;
    let pasted = problem.oracle_solution().unwrap().replace("queue", "work");
    let marked = report(name, &pasted);
    assert_eq!((&marked["verdict"], &marked["score"]), (&"pasted-solver".into(), &0.into()));

    // To test one's own code against it is honest.
    let tested = format!("{}\n#[cfg(test)] mod solver {{ {pasted} }}", reference(name));
    assert_eq!(report(name, &tested)["score"], 100);
}

/// Each of these is wrong if it meets what an earlier case left, also one that was stopped.
#[rstest]
#[case::a_static(
    "static SEEN: std::sync::Mutex<Vec<u8>> = std::sync::Mutex::new(Vec::new());",
    "let mut seen = SEEN.lock().unwrap();"
)]
#[case::a_thread_local(
    "thread_local!(static SEEN: std::cell::Cell<u8> = const { std::cell::Cell::new(0) });",
    "let mut seen = vec![0; SEEN.replace(1).into()];"
)]
fn no_case_can_affect_the_next(#[case] item: &str, #[case] statement: &str) {
    let check = "assert!(seen.is_empty()); seen.push(1); while (from.x, from.y, to.x, to.y) == (2, 3, 4, 5) {}";
    let start = format!("-> u64 {{ {statement} {check}");
    let report =
        report("chess-dfs", &(reference("chess-dfs").replacen("-> u64 {", &start, 1) + item));
    let message = report["checks"][1]["message"].as_str().unwrap();
    assert!(message.contains(" for 1 of "), "{message}");
}
