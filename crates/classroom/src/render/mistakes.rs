//! What the class as a whole got wrong. It is made to be projected, so it holds nothing of any one
//! student's: no name, mark or code, and no seed.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use grader::{Report, ShownMistake};
use problem::Exercise;
use problem::pieces::State;
use serde::Serialize;

use crate::marking::ClassMarks;
use crate::marking::mark::Mark;

/// Its fields are described in `crates/pages/templates/class-mistakes.js`.
#[derive(Serialize)]
pub struct Mistakes {
    students: usize,
    /// The commonest first.
    pub ranked: Vec<CommonMistake>,
    exercises: Vec<ExercisePieces>,
}

#[derive(Default, Serialize)]
pub struct CommonMistake {
    id: String,
    students: usize,
    exercises: Vec<&'static str>,
    message: String,
    input: Option<Input>,
}

/// The derived order puts the best one to teach from first.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct Input {
    #[serde(skip)]
    has_no_drawing: bool,
    #[serde(skip)]
    length: usize,
    text: String,
    drawing: String,
}

#[derive(Serialize)]
struct ExercisePieces {
    name: &'static str,
    /// Those whose pieces were read.
    files: usize,
    pieces: Vec<PieceShare>,
}

#[derive(Serialize)]
struct PieceShare {
    title: &'static str,
    wrong: usize,
    missing: usize,
}

impl Mistakes {
    pub fn of(marks: &ClassMarks) -> Mistakes {
        let mut by_id: BTreeMap<&str, CommonMistake> = BTreeMap::new();
        let mut students = 0;
        for own in marks.by_student() {
            let mut counted = Vec::new();
            for mark in own {
                let Some(report) = report_of(mark) else { continue };
                for mistake in report.mistakes.iter().filter(|it| it.can_be_taught()) {
                    let common = by_id.entry(&mistake.id).or_default();
                    common.add(mark.exercise, report, mistake);
                    // The same mistake in two exercises is still one student's.
                    common.students += usize::from(!counted.contains(&&mistake.id));
                    counted.push(&mistake.id);
                }
            }
            students += usize::from(own.iter().any(|mark| report_of(mark).is_some()));
        }
        let mut ranked = Vec::from_iter(by_id.into_values());
        ranked.sort_by_key(|mistake| Reverse(mistake.students));
        let exercises = marks.matched.exercises.iter().map(|it| ExercisePieces::of(marks, it));
        Mistakes { students, ranked, exercises: exercises.collect() }
    }
}

/// A file that was swapped is judged as what it was written for.
fn report_of<'a>(mark: &'a Mark) -> Option<&'a Report> {
    mark.if_swapped.as_deref().or(mark.attempt().report.as_deref())
}

impl CommonMistake {
    fn add(&mut self, exercise: &Exercise, report: &Report, mistake: &ShownMistake) {
        if self.exercises.is_empty() {
            (self.id, self.message) = (mistake.id.clone(), in_general(exercise, report, mistake));
        }
        if !self.exercises.contains(&exercise.name) {
            self.exercises.push(exercise.name);
        }
        let Some(text) = mistake.input.clone() else { return };
        // The counterexample shows the first mistake.
        let example = report.counterexample.as_ref().filter(|_| report.mistakes[0] == *mistake);
        let drawing = example.map_or(String::new(), |example| example.drawing.clone());
        let input = Input { has_no_drawing: drawing.is_empty(), length: text.len(), text, drawing };
        if self.input.as_ref().is_none_or(|best| input < *best) {
            self.input = Some(input);
        }
    }
}

/// The words of a piece name one file's lines and variables, so its rule stands in for them.
fn in_general(exercise: &Exercise, report: &Report, mistake: &ShownMistake) -> String {
    if let Some(known) = exercise.known_mistake(&mistake.id) {
        return known.message.to_owned();
    }
    for (piece, shown) in exercise.pieces().iter().zip(&report.pieces) {
        if piece.name == mistake.id || shown.message == mistake.message {
            return format!("Something is wrong with {}. {}", piece.title, piece.rule);
        }
    }
    mistake.message.clone()
}

impl ExercisePieces {
    fn of(marks: &ClassMarks, exercise: &'static Exercise) -> ExercisePieces {
        let mut reports = Vec::from_iter(marks.in_exercise(exercise).filter_map(report_of));
        reports.retain(|report| !report.pieces.is_empty());
        let mut pieces = Vec::new();
        for (at, piece) in exercise.pieces().iter().enumerate() {
            let count = |state| reports.iter().filter(|it| it.pieces[at].state == state).count();
            let [wrong, missing] = [State::Wrong, State::Missing].map(count);
            pieces.push(PieceShare { title: piece.title, wrong, missing });
        }
        ExercisePieces { name: exercise.name, files: reports.len(), pieces }
    }
}
