//! What a solution did on one input: a [`Replay`] for a page to play, and a [`clue()`] for a
//! report.
//!
//! `recorded.rs` runs the file with notes written in. `series.rs` sorts the notes,
//! `layout.rs` and `table.rs` find the solution's table among them, and `clue.rs` has the problem
//! check it. The other files prepare what the page shows.

mod board;
mod clue;
mod frames;
mod layout;
mod positions;
mod recorded;
mod recursion;
mod series;
mod slip;
mod table;
mod turning_point;

use anyhow::{Result, ensure};
use problem::replay::Direction;
use problem::{Case, Grid, Problem};
use puzzles::trace::CALL_NAMES;
use runner::{Failure, Job, Limits, Outcome, Program, Source, describe_failure};
use serde::Serialize;

use board::BoardView;
use clue::WrongRun;
pub use clue::{Clue, clue, has_clues, may_have_clue};
use frames::Frame;
use positions::Positions;
pub use recorded::{Recorded, Run};
use recursion::Recursion;
use slip::SlipMarker;
use table::{Sample, TableReader};
use turning_point::TurningPoint;

/// A replay ends after this many.
const MAX_EVENTS: u64 = 50_000;
const MAX_AREA: usize = 500 * 500;
const FEW_EVENTS: usize = 2;

/// Its fields are described in `crates/pages/templates/run.js`.
#[derive(Serialize)]
pub struct Replay {
    file: String,
    source: Option<String>,
    ending: String,
    is_right: bool,
    notices: Vec<String>,
    board: BoardView,
    table: Option<String>,
    frames: Vec<Frame>,
    recursion: Option<String>,
    turning_point: Option<TurningPoint>,
    slip: Option<SlipMarker>,
}

impl Replay {
    /// What the source's own code does on `input`. How the run ends is told by `program`, its
    /// ordinary build, within `limits`.
    pub fn record(
        problem: &dyn Problem,
        source: &Source,
        program: &Program,
        recorded: Option<&Recorded>,
        input: &Grid,
        limits: Limits,
    ) -> Result<Replay> {
        let job = Replay::recording(Job { limits, ..problem.job(input) })?;
        let outcome = program.run_one(job)?;
        let case = Case::new(problem, input.clone());
        let mut replay = Replay::of_calls(problem, &source.label, &case, limits, &outcome);
        replay.source = Some(text::inert(&source.text));

        let obstacle = match outcome.result {
            Err(Failure::Time | Failure::Output | Failure::Exit) => {
                Some("a recording is lost when the program stops in this way")
            }
            _ => match recorded {
                Some(recorded) => replay.follow(problem, recorded, &case, &outcome)?,
                None => Some("the copy that records it does not compile"),
            },
        };
        replay.notices.extend(obstacle.map(|obstacle| {
            format!("Your own code could not be recorded, because {obstacle}. The replay shows only its calls to `puzzles`.")
        }));
        Ok(replay)
    }

    /// The same job, with its calls into `puzzles` recorded.
    fn recording(job: Job) -> Result<Job> {
        ensure!(
            job.cells.len() <= MAX_AREA,
            "a replay can show at most {} cells; give a smaller input",
            text::number(MAX_AREA as u64)
        );
        Ok(Job { limits: Limits { traced_calls: MAX_EVENTS, ..job.limits }, ..job })
    }

    /// Makes the replay open on the line of a slip that marking has proved.
    pub fn open_on_slip(&mut self, clue: &Clue) {
        let first_wrong = self.turning_point.as_ref().map(|point| point.event);
        self.slip = SlipMarker::of(clue, &self.frames, first_wrong);
    }

    /// Whether one of the solution's functions was called from within itself.
    pub fn recurses(&self) -> bool {
        self.recursion.is_some()
    }

    /// What a reader should be told before trusting the replay.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// Leaves out the source's text. Its names and line numbers stay.
    pub fn hide_source(&mut self) {
        self.source = None;
        if let Some(slip) = &mut self.slip {
            slip.hide_source();
        }
    }

    fn of_calls(
        problem: &dyn Problem,
        file: &str,
        case: &Case,
        limits: Limits,
        outcome: &Outcome,
    ) -> Replay {
        let answer = outcome.result.as_deref().ok();
        let fault = answer.and_then(|answer| problem.fault(case, answer));
        let ending = match answer {
            Some(answer) => format!(
                "The code returns `{}`. {}",
                board::answer_line(problem, answer),
                fault.as_deref().unwrap_or("That is right for this input.")
            ),
            None => describe_failure(outcome, limits, file).expect("a run with no answer failed"),
        };
        let board = BoardView::new(problem, case, answer, Direction::Forwards);
        let mut notices = Vec::new();
        if outcome.usage.traced_calls > MAX_EVENTS {
            notices.push(cut_notice(outcome.trace.len()));
        } else if outcome.trace.len() < FEW_EVENTS {
            notices.push(format!(
                "There is little to show, because the code made {} to these functions: {}.",
                text::count(outcome.trace.len(), "call"),
                CALL_NAMES.join(", ")
            ));
        }
        Replay {
            file: file.to_owned(),
            source: None,
            ending,
            is_right: answer.is_some() && fault.is_none(),
            notices,
            frames: frames::of_calls(&outcome.trace, &board),
            board,
            table: None,
            recursion: None,
            turning_point: None,
            slip: None,
        }
    }

    /// Puts the recorded run in place of the calls, or gives the reason that it cannot.
    fn follow(
        &mut self,
        problem: &dyn Problem,
        recorded: &Recorded,
        case: &Case,
        outcome: &Outcome,
    ) -> Result<Option<&'static str>> {
        let run = recorded.run(&case.input)?;
        let (events, is_cut) = (&run.recording.events, run.recording.is_cut);
        if events.is_empty() || !is_cut && !outcome.ended_batch() && run.result != outcome.result {
            return Ok(Some("the copy that records it gives a different result"));
        }
        let runs = recorded.run_samples()?;
        let samples: Vec<Sample> = runs.iter().map(Sample::of).collect();
        let checker = problem.lesson().and_then(|lesson| lesson.checker());
        let readers = checker.map(|it| TableReader::find(it, &samples)).unwrap_or_default();
        let series = series::sort(events);
        let positions = Positions::find(problem, &samples, &readers, &case.input, &series);
        let recursion = Recursion::of(events, &positions.points);

        let direction = readers.first().map_or(Direction::Forwards, |reader| reader.direction);
        self.board = BoardView::new(problem, case, outcome.result.as_deref().ok(), direction);
        self.frames = frames::of_events(events, &positions, &recursion, &self.board);
        if let (Err(Failure::Panic { message, line }), false) = (&outcome.result, is_cut) {
            self.frames
                .push(frames::of_panic(&recorded.script().name_huge_numbers(message), *line));
        }
        self.ending = recorded.script().name_huge_numbers(&self.ending);
        self.notices = if is_cut { vec![cut_notice(events.len())] } else { Vec::new() };
        let wrong = WrongRun { case, run: &run, series: &series, positions: &positions };
        self.turning_point = match &outcome.result {
            Ok(_) if self.is_right || is_cut => None,
            Ok(answer) => checker
                .and_then(|checker| clue::locate(recorded.script(), checker, &readers, &wrong))
                .map(|located| TurningPoint::of_clue(located, &self.board))
                .or_else(|| {
                    TurningPoint::of_visits(problem, case, answer, &positions, &self.board)
                }),
            Err(failure) => {
                TurningPoint::of_failure(failure, &run, &positions, &recursion, &self.board)
            }
        };
        self.recursion = recursion.summary;
        self.table = positions.table;
        Ok(None)
    }
}

fn cut_notice(events: usize) -> String {
    format!(
        "The replay shows only the first {} events. The run was longer.",
        text::number(events as u64)
    )
}
