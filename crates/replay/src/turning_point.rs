//! Where a replay goes wrong, and why. The cause is the one that the file's report gives.

use anyhow::Result;
use problem::pieces::{Pieces, Run, ShownPiece, Spot};
use problem::replay::Point;
use serde::Serialize;

use crate::Recorded;
use crate::board::BoardView;

/// What marking found in the file.
#[derive(Default)]
pub struct Story {
    pub pieces: Vec<ShownPiece>,
    /// Those that are wrong or missing, the first to fix first.
    pub faulty: Vec<ShownPiece>,
    /// The lines of a proved slip, and the clue.
    pub slip: Option<(Vec<u32>, String)>,
}

/// A step of the replayed run, and what is wrong with it.
pub struct WrongStep {
    pub spot: Spot,
    pub message: String,
    pub line: Option<u32>,
}

#[derive(Serialize)]
pub struct TurningPoint {
    pub event: usize,
    cell: Option<usize>,
    /// Whether something should happen after this event, and does not.
    is_missing: bool,
    message: String,
    /// Those that the message names.
    lines: Vec<u32>,
    /// The cells that this step reached or used, and those that it should have.
    did: Vec<usize>,
    should: Vec<usize>,
}

/// The first wrong step of the first piece that goes wrong in this run, or else where the run stops.
pub fn wrong_step<'a>(
    pieces: Option<&dyn Pieces>,
    recorded: &'a Recorded,
    story: &Story,
    run: Run<'a>,
) -> Result<(Run<'a>, Option<WrongStep>)> {
    let outline = &recorded.script().outline;
    let mut run = run;
    if let Some(pieces) = pieces.filter(|_| !story.faulty.is_empty()) {
        let mut runs = recorded.run_all(&pieces.samples(), pieces.needs_details())?;
        let number = runs.len();
        runs.push(Run { number, ..run });
        let findings = pieces.read(&runs, outline);
        run = runs.pop().expect("it was just added");
        for piece in &story.faulty {
            let finding = findings.all.iter().find(|it| it.piece.name == piece.name);
            if let Some(spot) =
                finding.and_then(|it| it.spots.iter().find(|spot| spot.run == number))
            {
                let step = WrongStep {
                    spot: spot.clone(),
                    message: piece.message.clone(),
                    line: piece.line,
                };
                return Ok((run, Some(step)));
            }
        }
    }
    let stop = run.stop(outline).map(|stop| stop.fault);
    let step = stop.and_then(|fault| {
        Some(WrongStep { message: fault.sentence(), line: fault.line, spot: fault.spot? })
    });
    Ok((run, step))
}

impl TurningPoint {
    pub fn new(WrongStep { spot, message, line }: WrongStep, board: &BoardView) -> TurningPoint {
        let cells =
            |points: &[Point]| points.iter().filter_map(|&point| board.cell(point)).collect();
        let words = Vec::from_iter(message.split([' ', ',', '.']));
        let named = words
            .windows(2)
            .filter(|pair| pair[0].eq_ignore_ascii_case("line"))
            .filter_map(|pair| pair[1].parse().ok());
        TurningPoint {
            event: spot.event,
            cell: spot.point.and_then(|point| board.cell(point)),
            is_missing: spot.is_missing,
            lines: line.into_iter().chain(named).collect(),
            did: cells(&spot.did),
            should: cells(&spot.should),
            message,
        }
    }
}

/// The lines that marking proved to hold a slip.
#[derive(Serialize)]
pub struct SlipMarker {
    lines: Vec<u32>,
    /// An event on one of them, if this run has any.
    event: Option<usize>,
    /// It never gives the change, which is the student's last hint.
    message: String,
}

impl SlipMarker {
    pub fn new(
        (lines, clue): &(Vec<u32>, String),
        event_lines: &[Option<u32>],
        first_wrong: Option<usize>,
    ) -> SlipMarker {
        let on_a_line = Vec::from_iter(
            (0..event_lines.len())
                .filter(|&it| event_lines[it].is_some_and(|line| lines.contains(&line))),
        );
        // The last one before things go wrong, or else the first one.
        let before = on_a_line.iter().rfind(|&&event| Some(event) <= first_wrong);
        SlipMarker {
            lines: lines.clone(),
            event: before.or(on_a_line.first()).copied(),
            message: clue.clone(),
        }
    }

    /// Leaves out the code that the clue quotes.
    pub fn hide_source(&mut self) {
        self.message = format!("Line {} needs one small change.", self.lines[0]);
    }
}
