//! Where a replay goes wrong, and why. The cause is the one that the file's report gives.

use anyhow::Result;
use problem::pieces::{Findings, Lines, Run, ShownPiece, Spot};
use problem::replay::Point;
use problem::{Exercise, Grid};
use serde::Serialize;

use crate::Recorded;
use crate::board::BoardView;
use crate::frames::Frame;

/// What marking found in the file.
#[derive(Default)]
pub struct Story {
    pub pieces: Vec<ShownPiece>,
    /// Those that are wrong or missing, the first to fix first.
    pub faulty: Vec<ShownPiece>,
    /// The first thing that the report says is wrong.
    pub cause: Option<String>,
    /// The lines of a proved slip, and the clue.
    pub slip: Option<(Vec<u32>, String)>,
}

/// A run with only those of its details that tell the story: the wrong step, and a slip's lines.
pub struct ToldRun<'a> {
    pub run: Run<'a>,
    pub wrong_step: Option<WrongStep>,
    pub trail: Vec<Spot>,
}

impl Story {
    /// `has_answer` says whether the file itself gives one on this input.
    pub(crate) fn tell<'a>(
        &self,
        exercise: &Exercise,
        recorded: &'a Recorded,
        input: &Grid,
        has_answer: bool,
    ) -> Result<ToldRun<'a>> {
        let (pieces, outline) = (exercise.method.pieces(), &recorded.script().outline);
        let mut runs = match pieces {
            Some(pieces) => recorded.run_all(&pieces.samples(), pieces.needs_details())?,
            None => Vec::new(),
        };
        let number = runs.len();
        runs.push(Run { number, is_only_long: has_answer, ..recorded.run(input, true)? });
        let findings = pieces.map_or(Findings::unseen(&[]), |it| it.read(&runs, outline));
        let run = runs.pop().expect("it was just added");

        let stop = run
            .stop(outline)
            .map(|stop| stop.fault)
            .and_then(|fault| Some(WrongStep { message: fault.sentence(), spot: fault.spot? }));
        let wrong_step = self.first_wrong_step(&findings, number).or(stop);
        // Details must not take the room of the run itself.
        if run.recording.is_cut && wrong_step.is_none() {
            return Ok(ToldRun { run: recorded.run(input, false)?, wrong_step, trail: Vec::new() });
        }
        let trail = findings.trail.into_iter().filter(|step| step.run == number).collect();
        let mut told = ToldRun { run, wrong_step, trail };
        told.drop_details(&self.lines_of_slip(Some(recorded)));
        Ok(told)
    }

    /// Of the first piece that goes wrong in this run.
    fn first_wrong_step(&self, findings: &Findings, run: usize) -> Option<WrongStep> {
        for piece in &self.faulty {
            let finding = findings.all.iter().find(|it| it.piece.name == piece.name)?;
            if let Some(spot) = finding.spots.iter().find(|spot| spot.run == run) {
                let (spot, message) = (spot.clone(), piece.message.clone());
                return Some(WrongStep { spot, message });
            }
        }
        None
    }

    /// With the rest of a short statement, as its events may be on any of its lines.
    pub(crate) fn lines_of_slip(&self, recorded: Option<&Recorded>) -> Vec<u32> {
        const LONGEST_STATEMENT: usize = 6;
        let mut lines = Vec::new();
        for &line in self.slip.iter().flat_map(|(lines, _)| lines) {
            lines.push(line);
            let statement = recorded.map(|it| it.script().outline.statement_around(line));
            let goes_on =
                |it: &Lines| *it.start() < line && it.clone().count() <= LONGEST_STATEMENT;
            lines.extend(statement.filter(goes_on).into_iter().flatten());
        }
        lines
    }
}

impl ToldRun<'_> {
    fn drop_details(&mut self, kept_lines: &[u32]) {
        let wrong_event = self.wrong_step.as_ref().map(|step| step.spot.event);
        let (mut kept, mut new_places) = (Vec::new(), Vec::new());
        for (index, event) in self.run.recording.events.drain(..).enumerate() {
            new_places.push(kept.len());
            if !event.action().is_detail()
                || kept_lines.contains(&event.line())
                || Some(index) == wrong_event
            {
                kept.push(event);
            }
        }
        // A panic comes after the last event.
        for spot in self.trail.iter_mut().chain(self.wrong_step.as_mut().map(|it| &mut it.spot)) {
            spot.event = new_places.get(spot.event).copied().unwrap_or(kept.len());
        }
        self.run.recording.events = kept;
    }
}

/// A step of the replayed run, and what is wrong with it.
pub struct WrongStep {
    pub spot: Spot,
    pub message: String,
}

#[derive(Serialize)]
pub struct TurningPoint {
    pub event: usize,
    cell: Option<usize>,
    /// Whether something should happen after this event, and does not.
    is_missing: bool,
    message: String,
    /// The cells that this step reached or used, and those that it should have.
    did: Vec<usize>,
    should: Vec<usize>,
}

impl TurningPoint {
    pub fn new(WrongStep { spot, message }: WrongStep, board: &BoardView) -> TurningPoint {
        let cells =
            |points: &[Point]| points.iter().filter_map(|&point| board.cell(point)).collect();

        TurningPoint {
            event: spot.event,
            cell: spot.point.and_then(|point| board.cell(point)),
            is_missing: spot.is_missing,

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
    /// One turn of their events, if this run has any.
    events: Vec<usize>,
    /// It never gives the change, which is the student's last hint.
    message: String,
}

impl SlipMarker {
    pub fn new(
        (lines, clue): &(Vec<u32>, String),
        statement: &[u32],
        frames: &[Frame],
        first_wrong: Option<usize>,
    ) -> SlipMarker {
        const MOST_EVENTS: usize = 4;
        let events_on = |lines: &[u32]| {
            let is_there = |&it: &usize| frames[it].line.is_some_and(|line| lines.contains(&line));
            Vec::from_iter((0..frames.len()).filter(is_there))
        };
        let mut all = events_on(lines);
        if all.is_empty() {
            all = events_on(statement);
        }
        // The last turn before things go wrong, or else the first one.
        let turns = Vec::from_iter(all.chunk_by(|&one, &next| next == one + 1));
        let before = turns.iter().rfind(|turn| Some(turn[0]) <= first_wrong);
        let mut events = before.or(turns.first()).map_or(Vec::new(), |turn| turn.to_vec());
        if let Some(at) = events.iter().position(|&event| Some(event) == first_wrong) {
            events.drain(..(at + 1).saturating_sub(MOST_EVENTS));
        }
        events.truncate(MOST_EVENTS);
        SlipMarker { lines: lines.clone(), events, message: clue.clone() }
    }

    /// Leaves out the code that the clue quotes.
    pub fn hide_source(&mut self) {
        self.message = format!("Line {} needs one small change.", self.lines[0]);
    }
}
