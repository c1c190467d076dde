//! Each slip has its change among the candidates. Whether that mends a file is the grader's test.

use rstest::rstest;

use super::*;

fn file(body: &str) -> String {
    format!("fn f(grid: &Cylinder, n: usize, r: usize, c: usize) {{\n{body}\n}}")
}

fn mended_copies(source: &str) -> Vec<Mended> {
    let changes = Changes::of(source).unwrap();
    changes.candidates().into_iter().map(|candidate| changes.mend(candidate)).collect()
}

#[rstest]
#[case::operator("if r < n {}", "if r <= n {}")]
#[case::range("for i in 0..n {}", "for i in 0..=n {}")]
#[case::direction("for i in 1..n {}", "for i in (1..n).rev() {}")]
#[case::one_less("go(n);", "go(n - 1);")]
#[case::brackets_kept("go(2 * n);", "go(2 * (n - 1));")]
#[case::variable("t[r][r] = 1;", "t[r][c] = 1;")]
#[case::indices("t[c][r] = 1;", "t[r][c] = 1;")]
#[case::lengths("let t = vec![vec![0; r]; c];", "let t = vec![vec![0; c]; r];")]
#[case::infinity("let best = 999;", "let best = i64::MAX;")]
#[case::wrap_up("go(r - 1);", "go((r + n - 1) % n);")]
#[case::wrap_both("go(r - 1, r + 1);", "go((r + n - 1) % n, (r + 1) % n);")]
#[case::clamped("go((r + 1).min(n - 1));", "go((r + 1) % n);")]
#[case::remainder_too_soon("go((r - 1) % n);", "go((r + n - 1) % n);")]
#[case::missing_brackets("go(r + 1 % n);", "go((r + 1) % n);")]
#[case::weight(
    "t[r][0] = grid.weight(r, 0); t[r][c] = n;",
    "t[r][0] = grid.weight(r, 0); t[r][c] = n + grid.weight(r, c);"
)]
#[case::short_field("Route { n };", "Route { n: n + 1 };")]
#[case::twice_nested("r.max(c).max(n);", "r.min(c).min(n);")]
#[case::twice_on_a_line("if r <= 0 || c <= 0 {}", "if r < 0 || c < 0 {}")]
#[case::twice_in_a_file("if r > 1 {}\nif c > 1 {}", "if r > 0 {}\nif c > 0 {}")]
#[case::end_of_deque("q.push_back(r);", "q.push_front(r);")]
#[case::leaves_loop("loop { break; }", "loop { continue; }")]
#[case::stray_else("if a {} else if b {}", "if a {} if b {}")]
#[case::shadow("let mut k = 0; { let k = r; }", "let mut k = 0; { k = r; }")]
#[case::no_counting("let mut k = 0; while k < n { }", "let mut k = 0; while k < n { k += 1; }")]
#[case::counts_down("for i in n..0 {}", "for i in (0..n).rev() {}")]
#[case::below_zero("while k >= 0 { k -= 1; }", "while k >= 0 { if k == 0 { break; } k -= 1; }")]
#[case::minus_nothing("go(-9);", "go(0);")]
#[case::compares("seen[r] == true;", "seen[r] = true;")]
#[case::other_counter(
    "let (mut i, mut j) = (0, 0); i += 1;",
    "let (mut i, mut j) = (0, 0); j += 1;"
)]
#[case::other_list(
    "a.push(1); let b = B; b.push(2); a.len()",
    "a.push(1); let b = B; b.push(2); b.len()"
)]
#[case::constant("const N: i64 = 8;", "const N: i64 = 9;")]
fn a_slip_has_its_change(#[case] slip: &str, #[case] meant: &str) {
    let copies = mended_copies(&file(slip));
    assert!(copies.iter().any(|copy| copy.text == file(meant)));
}

#[test]
fn every_copy_and_the_program_parse_and_no_line_moves() {
    let source = include_str!("../../../../solutions/punch-bfs/src/lib.rs");
    let changes = Changes::of(source).unwrap();
    assert!(syn::parse_file(changes.program().text()).is_ok());
    for candidate in changes.candidates().into_iter().step_by(7) {
        let copy = changes.mend(candidate);
        assert!(syn::parse_file(&copy.text).is_ok(), "{}", copy.description);
        assert_eq!(copy.text.lines().count(), source.lines().count(), "{}", copy.description);
    }
}

#[test]
fn a_refused_change_leaves_the_program_and_the_others_stay() {
    let source = file("if r < n {}");
    let mut changes = Changes::of(&source).unwrap();
    let (program, before) = (changes.program(), changes.candidates().len());
    let line = program.text().lines().position(|line| line.contains("r <= n")).unwrap();
    changes.drop_refused(&program, &[vec![line as u32 + 1]]);
    assert!(!changes.program().text().contains("r <= n"));
    assert_eq!(changes.candidates().len(), before - 1);
}

#[test]
fn a_function_that_only_returns_a_borrow_is_read() {
    assert!(!mended_copies("fn at(t: &T, r: usize, c: usize) -> &u8 { &t[r][c] }").is_empty());
}

#[test]
fn tests_and_main_are_left_alone() {
    let source =
        "fn main() { go(1) } #[test] fn a() { go(1) } #[cfg(test)] mod b { fn c() { go(1) } }";
    assert!(mended_copies(source).is_empty());
}

#[test]
fn a_file_past_the_limit_has_no_changes() {
    assert!(Changes::of(&file(&"go(1);".repeat(MOST_SITES))).is_none());
}
