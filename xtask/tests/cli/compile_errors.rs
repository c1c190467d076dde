//! The tips that follow the compiler's errors.

use rstest::rstest;

use crate::course::Course;

fn report(source: &str) -> String {
    let course = Course::new();
    course.solve("chess-dfs", source);
    let report = course.run("grade chess-dfs").expect(1).says("compile error").out;
    report.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[rstest]
#[case("fn f(g: &puzzles::cylinder::Cylinder) { g[0][0]; g[1][1]; }", "use `grid.weight(")]
#[case("fn f(t: &puzzles::punch::Town) { t.len(); }", "use `town.is_blocked(")]
#[case("fn f(row: usize, by: i64) { row + by; }", "`n as i64`")]
#[case("fn f(v: Vec<i64>, at: i64) { v[at]; }", "`n as usize`")]
#[case("fn f(row: usize) { for by in [-1, 1] { row + by; } }", "cannot be negative")]
#[case("fn f(memo: Vec<i64>) { f(memo); f(memo); }", "do not clone it")]
#[case("fn f(mut memo: Vec<i64>) { f(&mut memo); }", "a `&mut` type")]
#[case("fn f(count: u64) { count += 1; }", "only its own copy")]
#[case("fn f() { let walk = |n: u8| walk(n); }", "A closure cannot call itself")]
#[case("fn f(n: u8) { fn walk() -> u8 { n } }", "pass them as arguments")]
#[case("static mut N: u64 = 0; fn f() { N += 1; }", "no global variable")]
#[case("static N: u64 = 0; fn f() { N += 1; }", "no global variable")]
fn a_beginners_error_gets_its_tip_once(#[case] source: &str, #[case] tip: &str) {
    let report = report(source);
    assert!(report.contains(tip) && report.matches("Tip:").count() == 1, "{report}");
}

#[rstest]
#[case("fn f() { not_written_yet(); }")]
#[case("fn f() -> usize { true }")]
#[case("fn f(rows: Vec<usize>) { for _ in rows {} rows.len(); }")]
fn another_error_gets_no_tip(#[case] source: &str) {
    assert!(!report(source).contains("Tip:"));
}
