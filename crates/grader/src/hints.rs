//! Which hints help with a report. They are for one piece, or else for one part of the task.

use problem::Exercise;

use crate::{Report, Status};

const READ_THE_ERROR: &str = "Fix the first error first, as it often causes the others. docs/rust.md explains the Rust that these exercises need.";
const CHECK_THE_LINE: &str = "The line in the clue needs one small change. Solve the failing input on paper. Then print the values on that line, and compare them with yours.";

pub fn hints(exercise: &Exercise, report: &Report) -> Vec<&'static str> {
    if report.status == Status::CompileError {
        return vec![READ_THE_ERROR];
    }

    let part = &exercise.parts[report.next_part().unwrap_or(0)];
    let faulty = report.faulty_pieces();
    let piece =
        part.pieces.iter().find(|piece| faulty.first().is_some_and(|it| it.name == piece.name));

    let mut hints = Vec::new();
    if let Some(mistake) = &report.mistake {
        let mut others = exercise
            .parts
            .iter()
            .flat_map(|part| part.pieces)
            .filter(|it| piece.is_none_or(|piece| piece.name != it.name));
        let is_of_another = others.any(|other| other.mistakes.iter().any(|it| it.id == mistake.id));
        hints
            .extend(exercise.hint_for(&mistake.id).filter(|_| !is_of_another || faulty.is_empty()));
    }
    let general = match piece {
        _ if report.mend.is_some() => &[CHECK_THE_LINE],
        _ if report.status == Status::Passed => &[][..],
        Some(piece) => piece.hints,
        None => part.hints,
    };
    // The hints of a piece are in the right order already.
    hints.retain(|hint| !general.contains(hint));
    hints.extend(general);
    hints
}
