//! Inputs as people type them.

use fastrand::Rng;
use problems::EXERCISES;
use rstest::rstest;

const CYLINDER: &str = "cylinder-dp-rec";
const PUNCH: &str = "punch-bfs";
const CHESS: &str = "chess-dfs";

/// The canonical text of every input, or the error.
fn read(exercise: &str, text: &str) -> Result<String, String> {
    let problem = problems::named(exercise).unwrap().problem;
    let inputs = problem.parse(text).map_err(|error| error.to_string())?;
    Ok(inputs.grids.iter().map(|grid| problem.write(grid)).collect())
}

#[rstest]
#[case::sized("2 3\n1 -2 3\n4 5 6\n")]
#[case::bare("1 -2 3\n4 5 6")]
#[case::size_as_product("2x3\n1 -2 3\n4 5 6")]
#[case::one_line("2 3\n1 -2 3 4 5 6")]
#[case::reflowed("2 3\n1\n-2 3 4 5\n6")]
#[case::reflowed_after_a_pair("2 3\n1 -2\n3 4 5 6")]
#[case::echoed_by_cmd("\"1 -2 3 / 4 5 6\" \r\n")]
#[case::echoed_with_its_size("\"2 3 / 1 -2 3 / 4 5 6\" \r\n")]
#[case::slashes("1 -2 3 / 4 5 6")]
#[case::tabs("1\t-2\t3\r\n4\t5\t6\r\n")]
#[case::with_points("1.0,-2.00,3.0\n4.0,5.0,6.0")]
#[case::semicolons("1;-2;3\n4;5;6\n")]
#[case::spreadsheet("2,3,\n\"1\",\"-2\",\"3\"\n4,5,6\n,,\n")]
#[case::headings("A,B,C\n1,-2,3\n4,5,6\n")]
#[case::title("My grid\n\n1 -2 3\n4 5 6\n\n")]
#[case::fenced("```\n1 -2 3\n4 5 6\n```\n")]
#[case::double_spaced("1 -2 3\n\n4 5 6\n")]
#[case::typeset("1\u{a0}\u{2212}2\u{a0}3\n4 5 6")]
#[case::cpp("int grid[2][3] = { {1, -2, 3},\n  {4, 5, 6} };")]
#[case::rust("let grid = vec![vec![1, -2, 3], vec![4, 5, 6],];")]
#[case::python("grid = [\n  [1, -2, 3],  # first\n  [4, 5, 6],\n]")]
fn a_cylinder_is_read(#[case] text: &str) {
    assert_eq!(read(CYLINDER, text).as_deref(), Ok("2 3\n1 -2 3\n4 5 6\n"));
}

#[rstest]
#[case::sized("2 3\n.##\n##.\n")]
#[case::reflowed("2 3\n.\n####\n.")]
#[case::echoed_by_cmd("\".## / ##.\" \r\n")]
#[case::spaced(". # #\n# # .")]
#[case::commas(".,#,#\r\n#,#,.\r\n")]
#[case::title("Town 1\n.##\n##.")]
#[case::cpp("{ { '.', '#', '#' }, { '#', '#', '.' } }")]
#[case::strings("[\".##\", \"##.\"]")]
fn a_town_is_read(#[case] text: &str) {
    assert_eq!(read(PUNCH, text).as_deref(), Ok("2 3\n.##\n##.\n"));
}

#[rstest]
fn a_trip_is_read(
    #[values(
        "(1 2)(3 4)",
        "\"(1, 2) (3, 4)\"",
        " ( 1  2 )( 3 4 ) ",
        "1 2\n3 4",
        "\"(1 2)(3 4)\" \r\n"
    )]
    text: &str,
) {
    assert_eq!(read(CHESS, text).as_deref(), Ok("(1 2)(3 4)\n"));
}

#[rstest]
#[case(CYLINDER, "1 2 3\n4 5\n", "line 2, column 3: this row has 2 cells")]
#[case(CYLINDER, "1,2,3\n4,,6\n", "line 2, column 4: the cell before this one is empty")]
#[case(CYLINDER, "1 2.000 3", "line 1, column 3: this is a decimal")]
#[case(CYLINDER, "1 2.05 3", "line 1, column 3: this is a decimal")]
#[case(CYLINDER, "1 2.5 3\n", "line 1, column 3: this is a decimal")]
#[case(CYLINDER, "1 2 3\n4 o 6\n", "line 2, column 3: unexpected character `o`")]
#[case(CYLINDER, "1 2 3\nabc def ghi\n4 5 6", "line 2, column 1: unexpected character")]
#[case(CYLINDER, "1 1000000001 3", "line 1, column 3: this number is out of range")]
#[case(CYLINDER, "1 3\n1 2 3\n4 5 6\n", "line 3, column 1: there are more rows")]
#[case(CYLINDER, "3 3\n1 2 3\n", "line 1, column 1: this size line says 3 rows")]
#[case(CYLINDER, "900000 900000\n1 2 3", "line 1, column 1: 900000 x 900000 is too large")]
#[case(CYLINDER, "3 2\n1 2 3\n4 5 6", "line 1, column 1: the lines below are 2 rows of 3")]
#[case(CYLINDER, "2 3\n1 2 3\n4 5 6 7", "line 3, column 7: this row has 4 cells")]
#[case(PUNCH, "2 2\n...\n#", "line 3, column 1: the bottom-right corner is blocked")]
#[case(CYLINDER, "", "line 1, column 1: there is no grid")]
#[case(PUNCH, "..\n.#", "line 2, column 2: the bottom-right corner is blocked")]
#[case(PUNCH, "...\n.o.\n...", "line 2, column 2: unexpected character `o`")]
#[case(CHESS, "(1 1)(9 2)", "line 1, column 7: 9 is off the board")]
#[case(CHESS, "(1 1)", "line 1, column 4: the second square is missing")]
fn a_fault_is_placed_and_named(#[case] exercise: &str, #[case] text: &str, #[case] start: &str) {
    let error = read(exercise, text).unwrap_err();
    assert!(error.starts_with(start), "{error}");
}

#[test]
fn a_first_row_that_could_be_a_size_is_one_with_a_note() {
    let inputs = problems::named(CYLINDER).unwrap().problem.parse("2 2\n1 2\n3 4\n").unwrap();
    assert_eq!(inputs.grids[0].cells(), [1, 2, 3, 4]);
    assert!(inputs.notes[0].contains("read as a size line"));
}

#[test]
fn reflowed_cells_get_a_note_and_end_where_the_size_says() {
    let problem = problems::named(CYLINDER).unwrap().problem;
    let inputs = problem.parse("3 3\n1 2 3\n4 5 6 7 8 9\n1 3\n7 8 9").unwrap();
    assert_eq!(inputs.grids.iter().map(|grid| grid.rows()).collect::<Vec<_>>(), [3, 1]);
    assert!(matches!(&inputs.notes[..], [note] if note.contains("as 3 rows of 3")));
}

#[test]
fn too_many_cells_are_refused_before_any_is_read() {
    let text = format!("?\n{}", ".".repeat(problem::MAX_CELLS + 3));
    assert!(read(PUNCH, &text).unwrap_err().contains("over the limit"));
}

#[test]
fn what_is_written_reads_back() {
    let mut random = Rng::with_seed(1);
    for problem in EXERCISES.iter().map(|exercise| exercise.problem) {
        for _ in 0..300 {
            let grids: Vec<_> = (0..random.usize(1..4))
                .map(|_| problem.small_input(&mut random).unwrap())
                .collect();
            let text: String = grids.iter().map(|grid| problem.write(grid)).collect();
            assert_eq!(problem.parse(&text).map(|inputs| inputs.grids), Ok(grids), "{text}");
        }
    }
}

#[test]
fn a_spoilt_input_is_refused_or_read_but_never_panics() {
    let noise: Vec<char> = " \t\n\r,;|/\"'()[]{}=x!-+.#0129aé\u{2212}\0".chars().collect();
    let mut random = Rng::with_seed(2);
    for problem in EXERCISES.iter().map(|exercise| exercise.problem) {
        for _ in 0..10_000 {
            let mut text: Vec<char> =
                problem.write(&problem.small_input(&mut random).unwrap()).chars().collect();
            for _ in 0..random.usize(1..12) {
                let at = random.usize(..=text.len());
                let end = text.len().min(at + random.usize(..6));
                text.splice(at..end, random.choice(&noise).copied());
            }
            for grid in
                problem.parse(&String::from_iter(text)).iter().flat_map(|inputs| &inputs.grids)
            {
                assert_eq!(
                    problem.parse(&problem.write(grid)).unwrap().grids,
                    std::slice::from_ref(grid)
                );
            }
        }
    }
}
