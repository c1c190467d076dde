//! What a solution did on one input, as a [`Replay`] for a page to play.
//!
//! `recorded.rs` runs the file with notes written in, and `story.rs` finds the steps that a report
//! tells of. `series.rs` sorts the notes, and `layout.rs` and `table.rs` find the solution's table
//! among them. The other files prepare what the page shows.

mod board;
mod frames;
mod layout;
mod positions;
mod recorded;
mod recursion;
mod series;
mod story;
mod table;

use anyhow::{Result, ensure};
use problem::pieces::ShownPiece;
use problem::replay::Direction;
use problem::{Case, Exercise, Grid, Problem};
use puzzles::trace::CALL_NAMES;
use runner::{Failure, Job, Limits, Outcome, Program, Source, describe_failure};
use serde::Serialize;

use board::BoardView;
use frames::Frame;
use positions::Positions;
pub use recorded::Recorded;
use recursion::Recursion;
pub use story::Story;
use story::{SlipMarker, ToldRun, TurningPoint};
use table::{Sample, TableReader};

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
    pieces: Vec<ShownPiece>,
    cause: Option<String>,
    turning_point: Option<TurningPoint>,
    slip: Option<SlipMarker>,
}

/// A file, and its builds.
pub struct File<'a> {
    pub exercise: &'a Exercise,
    pub source: &'a Source,
    /// The ordinary build, which tells how a run ends.
    pub program: &'a Program,
    pub recorded: Option<&'a Recorded>,
}

impl Replay {
    /// What the file's own code does on `input`.
    pub fn record(file: &File, input: &Grid, limits: Limits, story: &Story) -> Result<Replay> {
        let &File { exercise, source, program, recorded } = file;
        let problem = exercise.problem;
        let job = Replay::recording(Job { limits, ..problem.job(input) })?;
        let outcome = program.run_one(job)?;
        let case = Case::new(problem, input.clone());
        let mut replay = Replay::of_calls(problem, &source.label, &case, &outcome);
        replay.source = Some(text::inert(&source.text));

        let obstacle = match outcome.result {
            Err(Failure::Time | Failure::Output | Failure::Exit) => {
                Some("a recording is lost when the program stops in this way")
            }
            _ => match recorded {
                Some(recorded) => replay.follow(exercise, recorded, story, &case, &outcome)?,
                None => Some("the copy that records it does not compile"),
            },
        };
        replay.notices.extend(obstacle.map(|obstacle| {
            format!("Your own code could not be recorded, because {obstacle}. The replay shows only its calls to `puzzles`.")
        }));
        (replay.pieces, replay.cause) = (story.pieces.clone(), story.cause.clone());
        let first_wrong = replay.turning_point.as_ref().map(|point| point.event);
        let lines = story.lines_of_slip(recorded);
        replay.slip = story
            .slip
            .as_ref()
            .map(|slip| SlipMarker::new(slip, &lines, &replay.frames, first_wrong));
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

    fn of_calls(problem: &dyn Problem, file: &str, case: &Case, outcome: &Outcome) -> Replay {
        // A replay may run for longer, but these are the limits that the student must meet.
        let limits = problem.job(&case.input).limits;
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
            pieces: Vec::new(),
            cause: None,
            turning_point: None,
            slip: None,
        }
    }

    /// Puts the recorded run in place of the calls, or gives the reason that it cannot.
    fn follow(
        &mut self,
        exercise: &Exercise,
        recorded: &Recorded,
        story: &Story,
        case: &Case,
        outcome: &Outcome,
    ) -> Result<Option<&'static str>> {
        let problem = exercise.problem;
        let ToldRun { run, wrong_step, trail } =
            story.tell(exercise, recorded, &case.input, outcome.result.is_ok())?;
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
        let mut recursion = Recursion::of(events, &positions.points);
        if problem.lesson().is_some_and(|lesson| lesson.needs_repeats()) {
            recursion.forget_repeats();
        }

        let direction = readers.first().map_or(Direction::Forwards, |reader| reader.direction);
        self.board = BoardView::new(problem, case, outcome.result.as_deref().ok(), direction);
        self.frames = frames::of_events(events, &positions, &recursion, &self.board);
        for step in trail {
            let frame = &mut self.frames[step.event];
            frame.cell = step.point.and_then(|point| self.board.cell(point));
            frame.is_on_trail = frame.cell.is_some();
        }
        if let (Err(Failure::Panic { message, line }), false) = (&outcome.result, is_cut) {
            self.frames
                .push(frames::of_panic(&recorded.script().name_huge_numbers(message), *line));
        }
        self.ending = recorded.script().name_huge_numbers(&self.ending);
        self.notices = if is_cut { vec![cut_notice(events.len())] } else { Vec::new() };
        let wrong_step = wrong_step.filter(|it| it.spot.event < self.frames.len());
        self.turning_point = wrong_step.map(|it| TurningPoint::new(it, &self.board));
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
