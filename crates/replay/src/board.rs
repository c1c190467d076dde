//! The board that a replay is played on, with the right answer. A cell is known by its index.

use problem::replay::{Direction, Point, Scene};
use problem::{Board, Case, Problem};
use serde::Serialize;

/// In characters. A longer route is read from the board.
const LONGEST_ANSWER: usize = 600;

#[derive(Serialize)]
pub struct BoardView {
    #[serde(skip)]
    board: Board,
    labels: Vec<String>,
    row_axis: &'static str,
    col_axis: &'static str,
    row_numbers: Vec<i64>,
    col_numbers: Vec<i64>,
    walls: Vec<usize>,
    right_answer: String,
    legend: &'static str,
    right_values: Vec<(usize, String)>,
    right_path: Vec<usize>,
    right_blocks: Vec<Vec<usize>>,
    their_path: Vec<usize>,
}

impl BoardView {
    pub fn new(
        problem: &dyn Problem,
        case: &Case,
        answer: Option<&[i64]>,
        direction: Direction,
    ) -> BoardView {
        let mut board = problem.board(&case.input);
        let scene = match problem.lesson() {
            Some(lesson) => lesson.scene(case, answer, direction),
            None => Scene::default(),
        };
        let labels = std::mem::take(&mut board.labels);
        let (rows, cols) = (labels.len() / board.cols, board.cols);
        let mut row_numbers = vec![0; rows];
        let mut col_numbers = vec![0; cols];
        for number in 0..=rows.max(cols) as i64 {
            let (row, col) = (board.place)(number, number);
            for (numbers, at) in [(&mut row_numbers, row), (&mut col_numbers, col)] {
                if let Some(slot) = usize::try_from(at).ok().and_then(|at| numbers.get_mut(at)) {
                    *slot = number;
                }
            }
        }
        let first_goes_down = (board.place)(0, 0).0 != (board.place)(1, 0).0;
        let [first, second] = board.axes;
        let (row_axis, col_axis) = if first_goes_down { (first, second) } else { (second, first) };

        let cell = |point| cell_of(&board, rows, point);
        let cells = |points: &[Point]| points.iter().filter_map(|&point| cell(point)).collect();
        let with_cell = |&(point, value): &(Point, i64)| Some((cell(point)?, value.to_string()));
        BoardView {
            walls: cells(scene.walls.as_deref().unwrap_or_default()),
            right_answer: answer_line(problem, &case.expected),
            legend: if scene.right_values.is_empty() { "" } else { scene.legend },
            right_values: scene.right_values.iter().filter_map(with_cell).collect(),
            right_path: cells(&scene.right_path),
            right_blocks: scene.right_blocks.iter().map(|corners| cells(corners)).collect(),
            their_path: cells(&scene.their_path),
            labels: if scene.walls.is_some() { Vec::new() } else { labels },
            row_axis,
            col_axis,
            row_numbers,
            col_numbers,
            board,
        }
    }

    /// Nothing for a point that is off the board.
    pub fn cell(&self, point: Point) -> Option<usize> {
        cell_of(&self.board, self.row_numbers.len(), point)
    }

    /// As `row 0, col 2`.
    pub fn name(&self, (first, second): Point) -> String {
        format!("{} {first}, {} {second}", self.board.axes[0], self.board.axes[1])
    }
}

fn cell_of(board: &Board, rows: usize, (first, second): Point) -> Option<usize> {
    let (row, col) = (board.place)(first, second);
    let (row, col) = (usize::try_from(row).ok()?, usize::try_from(col).ok()?);
    if row < rows && col < board.cols { Some(row * board.cols + col) } else { None }
}

pub fn answer_line(problem: &dyn Problem, answer: &[i64]) -> String {
    text::one_line(
        &problem.show(answer).trim_end_matches("\nrows ").trim_end().replace('\n', ", "),
        LONGEST_ANSWER,
    )
}
