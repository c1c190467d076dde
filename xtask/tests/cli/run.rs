//! `run`

use rstest::rstest;

use crate::course::{Course, finish, gallery_file};

#[rstest]
#[case("punch-bfs", ".##.\n\n.###.\n\n1 1\n.", "1\n2\n0\n")]
#[case("chess-dfs", "(1 1)(3 3)\n(2 2)(2 5)\n(4 4)(4 4)\n(5 5)(1 1)", "6\n1\n1\n0\n")]
#[case("cylinder-dp-rec", "3 1 4 / 2 3 5 / 4 5 4 / 5 2 3", "cost 6\nrows 1 0 3\n")]
fn each_input_gets_its_answer(#[case] exercise: &str, #[case] input: &str, #[case] answers: &str) {
    let course = Course::new();
    let utf16 = text::Encoding::decode(b"\xff\xfe").1;
    course.write("input.txt", utf16.encode(&input.replace('\n', "\r\n")));
    assert_eq!(course.run(&format!("run {exercise} input.txt --solutions")).expect(0).out, answers);
}

#[rstest]
#[case("punch-bfs", "..#.. / #.#.# / ##.## / #.#.# / ..#..")]
#[case("cylinder-dp-iter", "3 1 4 / 2 3 5 / 4 5 4 / 5 2 3")]
#[case("cylinder-dp-rec", "3 1 4 / 2 3 5 / 4 5 4 / 5 2 3")]
#[case("chess-dfs", "(2 2)(4 3)")]
fn an_answer_is_explained(#[case] exercise: &str, #[case] input: &str) {
    let course = Course::new();
    let mut explain = course.command(&format!("run {exercise} --explain"));
    insta::assert_snapshot!(exercise, finish(&mut explain, input).expect(0).out);
}

#[test]
fn bad_input_and_failing_code_have_their_own_statuses() {
    let course = Course::new();
    let run = |input| finish(&mut course.command("run chess-dfs"), input);
    run("(1 1)(2 2)").expect(1).says("not started");
    course.solve("chess-dfs", &gallery_file("chess-dfs", "panic/array-of-eight"));
    run("(1 1)(8 8)").expect(1).says("panicked at exercises/chess-dfs/src/lib.rs:");
    run("(1 1)(2 9)").expect(2).says("line 1, column 9");
}

#[test]
fn a_graded_case_is_run_by_its_name() {
    let course = Course::new();
    let exercise = problems::named("cylinder-dp-iter").unwrap();
    let (usual, seeded) = (exercise.suite(0), exercise.suite(7));
    let mut pairs = seeded.named_cases().zip(usual.named_cases());
    let ((name, case), _) =
        pairs.find(|((_, one), (_, other))| one.expected != other.expected).unwrap();
    let ran = course.run(&format!("run cylinder-dp-iter --case {name} --seed 7 --solutions"));
    assert_eq!(ran.expect(0).out, exercise.problem.show(&case.expected) + "\n");
    course.run("run chess-dfs --case absent").expect(2).says("no test named `absent`");
}
