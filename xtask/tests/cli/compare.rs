//! `compare`

use crate::course::{Course, gallery_file, reference};
use crate::redact::without_figures;

#[test]
fn the_references_agree_and_only_recursion_grows_the_stack() {
    let comparison = Course::new()
        .run("compare --solutions --format json")
        .expect(0)
        .says("steps grow as rows x cols")
        .json();
    assert_eq!(
        [&comparison["marks"]["rec"]["score"], &comparison["marks"]["iter"]["score"]],
        [100; 2]
    );
    let runs = comparison["runs"].as_array().unwrap();
    assert!(runs.iter().all(|run| run["agree"] == true && run["rec"]["nanos"].as_u64() > Some(0)));
    assert!(runs.iter().any(|run| run["no_memo"]["status"] == "too-many-steps"));

    let per_col = |key: &str| comparison["growth"][key]["stack_bytes_per_col"].as_f64().unwrap();
    assert_eq!(per_col("iter"), 0.0);
    let overflowing_bytes = per_col("rec") * comparison["overflow_cols"].as_f64().unwrap();
    assert!((overflowing_bytes / f64::from(8 << 20) - 1.0).abs() < 0.01);
}

#[test]
fn a_failure_gets_its_status_and_the_rest_goes_on() {
    let course = Course::new();
    course.run("compare").expect(1).says("not started").says("--solutions");
    course.write(
        "rec.rs",
        reference("cylinder-dp-rec")
            .replace("let last =", "assert!(grid.cols() != 20); let last ="),
    );
    course.write("iter.rs", gallery_file("cylinder-dp-iter", "accepted/other-tie-order"));
    let ran = course.run("compare --rec rec.rs --iter iter.rs --format csv").expect(1);
    ran.says("10,20,false,rec,panic,").says("10,20,false,iter,ok,").says("10,50,true,rec,ok,");
}

#[test]
fn recursion_is_set_against_an_explicit_stack_and_a_swap_is_told() {
    let course = Course::new();
    course.run("compare punch-bfs").expect(2).says("only one method").says("chess-dfs");
    course.solve("chess-dfs", &reference("chess-dfs"));
    let ran = course.run("compare chess-dfs --iter solutions/chess-dfs/src/recursive.rs --html page.html --no-source");
    assert!(ran.out.starts_with("The two files look swapped"), "{}", ran.out);
    ran.says("Given as non-recursive, but it uses recursion")
        .says("The counts agree at 7 of 7 sizes");
    assert!(!course.read("page.html").contains("pub fn count_paths"));
}

#[test]
fn the_table_ends_with_what_it_shows() {
    let table = Course::new().run("compare chess-dfs --solutions").expect(0).out;
    insta::assert_snapshot!("table", without_figures(&table));
}

#[test]
fn a_references_code_is_on_the_page_only_when_asked_for() {
    let course = Course::new();
    course.solve("chess-dfs", &crate::course::gallery_file("chess-dfs", "accepted/recursive"));
    for (flags, copies) in [("--solutions", false), ("--solutions --source", true)] {
        course.run(&format!("compare chess-dfs {flags} --html page.html")).expect(0);
        assert_eq!(course.read("page.html").contains("pub fn count_paths"), copies);
    }
    // The reference stands in for the file that the student does not have.
    course.run("compare chess-dfs --html page.html").expect(0);
    let page = course.read("page.html");
    assert!(page.contains("pub fn count_paths") && !page.contains("while let"));
}
