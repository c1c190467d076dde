//! `run --trace`

use rstest::rstest;
use serde_json::Value;

use crate::course::{Course, gallery_file, reference};

/// The data of the page that replays this source on this input.
fn replay(exercise: &str, source: &str, input: &str) -> Value {
    let course = Course::new();
    course.solve(exercise, source);
    course.write("input.txt", input);
    course.run(&format!("run {exercise} input.txt --trace page.html")).says("Wrote page.html");
    let page = course.read("page.html");
    let (_, data) = page.split_once("id=\"data\">").unwrap();
    serde_json::from_str(data.split_once('<').unwrap().0).unwrap()
}

#[test]
fn a_huge_number_is_shown_by_its_name() {
    let source = "pub fn min_punches(_: &puzzles::punch::Town) -> usize {
        let mut list = vec![usize::MAX];
        list[0] = 0usize.wrapping_sub(1);
        list[list[0]]
    }";
    let replay = replay("punch-bfs", source, ".. / ..").to_string();
    assert!(replay.contains("sets `list[0]` to the largest `usize`"));
    assert!(replay.contains("the index is usize::MAX") && !replay.contains("1844674"), "{replay}");
}

#[test]
fn a_replay_opens_on_the_line_of_a_proved_slip_and_keeps_the_change_back() {
    let source = "use puzzles::chess::Square;
        pub fn count_paths(from: Square, to: Square) -> u64 {
            if from.x > to.x || from.y > to.y { return 0 }
            if from == to { return 2 }
            count_paths(from.right(), to) + count_paths(from.up(), to)
        }";
    let replay = replay("chess-dfs", source, "(1 1)(2 2)");
    let slip = &replay["slip"];
    assert_eq!(replay["frames"][slip["events"][0].as_u64().unwrap() as usize]["line"], 4);
    assert!(slip["message"].as_str().unwrap().starts_with("Line 4 needs"), "{slip}");
    assert!(!replay.to_string().contains("return 1"));
}

#[test]
fn an_endless_recursion_is_shown_on_the_line_of_its_call() {
    let source = "use puzzles::chess::Square;
        pub fn count_paths(from: Square, to: Square) -> u64 {
            if from == to { return 1 }
            let ways = vec![count_paths(
                same(from),
                to,
            )];
            ways[0]
        }
        fn same(square: Square) -> Square { square }";
    let replay = replay("chess-dfs", source, "(1 1)(2 2)");
    let message = replay["turning_point"]["message"].as_str().unwrap();
    assert!(message.starts_with("Line 4 makes a call that is the same"), "{message}");
    let lines = [0, 1, 3].map(|event| replay["frames"][event]["effect"]["from_line"].as_u64());
    assert_eq!(lines, [None, Some(5), Some(4)]);
}

#[test]
fn a_short_punch_is_blamed_and_no_walk() {
    let source = gallery_file("punch-bfs", "wrong-answer/three-by-three");
    let point = &replay("punch-bfs", &source, ".. / ## / ## / ..")["turning_point"];
    assert!(point["message"].as_str().unwrap().contains("does not let a punch reach"), "{point}");
    let cells = |name: &str| point[name].as_array().unwrap().len();
    assert!(point["is_missing"] == true && cells("did") < cells("should"), "{point}");
}

#[rstest]
#[case::a_long_punch("punch-bfs", "diamond", "5 2 / .. / ## / .. / ## / ..", "punch reach", 32..=32, false)]
#[case::no_punch("punch-bfs", "only-walks", "2 2 / .# / #.", "never punches", 15..=25, true)]
#[case::no_walk("punch-bfs", "never-walks-right", ".. / ..", "never walks right", 18..=26, true)]
#[case::a_wrong_turn(
    "cylinder-dp-iter", "route-by-weights",
    "3 4 1 2 8 6 / 6 1 8 2 7 4 / 5 9 3 9 9 5 / 8 4 1 3 2 6 / 3 7 2 8 6 4", "steps to a row", 26..=26, false
)]
fn it_opens_on_the_wrong_step_with_the_reports_cause(
    #[case] exercise: &str,
    #[case] name: &str,
    #[case] input: &str,
    #[case] cause: &str,
    #[case] lines: std::ops::RangeInclusive<u64>,
    #[case] is_missing: bool,
) {
    let replay = replay(exercise, &gallery_file(exercise, &format!("wrong-answer/{name}")), input);
    let point = &replay["turning_point"];
    let frame = &replay["frames"][point["event"].as_u64().unwrap() as usize];
    assert!(point["message"].as_str().unwrap().contains(cause), "{point}");
    assert!(lines.contains(&frame["line"].as_u64().unwrap()), "{frame}");
    assert_eq!([&point["message"], &point["is_missing"]], [&replay["cause"], &is_missing.into()]);
    assert!(point["should"][0].is_number(), "{point}");
}

#[test]
fn a_slip_in_a_let_shows_its_values() {
    let source = gallery_file("cylinder-dp-iter", "panic/signed-remainder");
    let replay = replay("cylinder-dp-iter", &source, "4 2 / 1 3");
    let frame = &replay["frames"][replay["slip"]["events"][0].as_u64().unwrap() as usize];
    assert_eq!(frame["says"], "sets `up` to the largest `usize`");
}

#[rstest]
#[case::nothing_is_red("recursive", "redone", 0)]
#[case::every_path_is_taken_off("stack-by-remove", "\"pop\"", 34)]
fn a_right_search_is_shown_as_right(#[case] name: &str, #[case] word: &str, #[case] count: usize) {
    let source = gallery_file("chess-dfs", &format!("accepted/{name}"));
    assert_eq!(replay("chess-dfs", &source, "(2 3)(5 5)").to_string().matches(word).count(), count);
}

#[test]
fn a_running_total_does_not_hide_that_cells_are_solved_again() {
    let source = "use puzzles::cylinder::{Cylinder, Route};
        fn go(grid: &Cylinder, paid: i64, row: usize, col: usize, path: &[usize]) -> i64 {
            let (paid, rows) = (paid + grid.weight(row, col), grid.rows());
            let mut path = path.to_vec();
            path.push(row);
            if col == 0 { return paid }
            let next = [rows - 1, 0, 1].map(|shift| go(grid, paid, (row + shift) % rows, col - 1, &path));
            next.into_iter().min().unwrap()
        }
        pub fn shortest_path(grid: &Cylinder) -> Route {
            let costs = (0..grid.rows()).map(|row| go(grid, 0, row, grid.cols() - 1, &[]));
            Route { cost: costs.min().unwrap(), rows: vec![] }
        }";
    let replay = replay("cylinder-dp-rec", source, "1 10 100 / 2 20 200 / 3 30 300");
    assert_eq!(replay["table"], Value::Null);
    assert_eq!(
        replay["recursion"],
        "39 calls of `go` for 9 different cells, whatever the other arguments are. The same work is done again in 6 calls."
    );
}

#[rstest]
#[case::from_one("0", Some(7 * 8 + 1))]
#[case::from_zero("1", Some(7 * 8 + 1))]
#[case::from_the_start("from.x", None)]
fn squares_are_drawn_in_the_right_place_or_not_at_all(
    #[case] origin: &str,
    #[case] first_cell: Option<u64>,
) {
    let source = "use puzzles::chess::Square;
        pub fn count_paths(from: Square, to: Square) -> u64 {
            let own = |square: Square| (square.x as i32 - ORIGIN as i32, square.y as i32 - ORIGIN as i32);
            let (mut todo, goal, mut paths) = (vec![own(from)], own(to), 0);
            while let Some((x, y)) = todo.pop() {
                paths += u64::from((x, y) == goal);
                if x <= goal.0 && y <= goal.1 { todo.extend([(x + 1, y), (x, y + 1)]) }
            }
            paths
        }";
    let replay = replay("chess-dfs", &source.replace("ORIGIN", origin), "(2 1)(4 3)");
    let first_visit = replay["frames"].as_array().unwrap().iter().find(|it| it["is_visit"] == true);
    assert_eq!(first_visit.and_then(|frame| frame["cell"].as_u64()), first_cell);
}

#[test]
fn awkward_rust_is_recorded() {
    let replay = replay("chess-dfs", include_str!("replay/awkward.rs"), "(1 1)(3 3)");
    assert_eq!((&replay["is_right"], &replay["notices"]), (&true.into(), &Value::Array(vec![])));
    let frames = replay["frames"].as_array().unwrap();
    let times = |words: &str| frames.iter().filter(|frame| frame["says"] == words).count();
    assert_eq!(times("sets `table[1][0]` to 3"), 1);
    assert_eq!(times("sets `names[\"a\"]` to Open(1)"), 1);
    assert_eq!(times("takes Square { x: 3, y: 3 } from `stack`"), 6);
}

#[test]
fn a_file_that_does_not_build_recorded_shows_its_calls_and_says_so() {
    let obstacle = "let mut later = Vec::new(); later.push(|| 1); let mut paths";
    let source = reference("chess-dfs").replace("let mut paths", obstacle);
    let replay = replay("chess-dfs", &source, "(1 1)(2 2)");
    assert!(replay["notices"][0].as_str().unwrap().contains("could not be recorded"));
    assert_eq!(replay["frames"][0]["says"], "`up` → x 1, y 2");
}

#[test]
fn a_trace_changes_no_step_count_and_overwrites_no_input() {
    let course = Course::new();
    course.solve("cylinder-dp-rec", &gallery_file("cylinder-dp-rec", "too-many-steps/no-memo"));
    course.write("wide.txt", "1 2 3 4 5 6 7 8 9 1 2 3 4");
    let steps = |flags: &str| {
        let notes = course.run(&format!("run cylinder-dp-rec wide.txt{flags}")).expect(0).err;
        notes.lines().find(|line| line.contains("steps")).unwrap().to_owned()
    };
    assert_eq!(steps(" --trace page.html"), steps(""));
    assert!(course.read("page.html").contains("The run was longer"));
    course.run("run cylinder-dp-rec --trace wide.txt").expect(2).says("would replace it");
}
