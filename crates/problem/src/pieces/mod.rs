//! A teacher reads broken work piece by piece, and so does the grader.
//!
//! Each piece is judged on recorded runs, from the solution's own earlier values. So one defect
//! hides no other.

mod findings;
mod run;
mod turns;

pub use findings::{Fault, Finding, Findings, ShownPiece, Spot, State};
pub use rewrite::recorder::{Action, End, Event, Lines, Loop, Outline, value};
pub use run::{OUT_OF_BOUNDS, Run, Stop};
pub use turns::{Search, Turn};

use crate::{Grid, Mistake, RatedTrial};

pub struct Piece {
    /// As in the JSON.
    pub name: &'static str,
    /// In a sentence, such as "the first column".
    pub title: &'static str,
    /// What it should do. It gives no code.
    pub rule: &'static str,
    /// What it earns if it is right, out of 100.
    pub points: u32,
    /// What it earns if it is wrong, or is hidden by another that is.
    pub points_for_trying: u32,
    /// Each is proved by answers alone, and shows that this piece is wrong.
    pub mistakes: &'static [Mistake],
    /// From a nudge to nearly the whole idea.
    pub hints: &'static [&'static str],
}

impl Piece {
    pub fn is_shown_by(&self, mistake: &Mistake) -> bool {
        self.mistakes.iter().any(|it| it.id == mistake.id)
    }
}

/// How a method is read from runs.
pub trait Pieces: Sync {
    /// In the order of the task.
    fn list(&self) -> &'static [&'static Piece];

    /// Inputs on which each piece shows.
    fn samples(&self) -> Vec<Grid>;

    /// Whether a run on any other input can be read as surely.
    fn reads_any_input(&self) -> bool;

    /// Whether the runs must note each `let`, test and sum too.
    fn needs_details(&self) -> bool;

    /// The runs on the samples come first.
    fn read(&self, runs: &[Run], outline: &Outline) -> Findings;

    /// The pieces that these results prove to be right, whatever a run seems to show.
    fn proved(&self, trials: &[RatedTrial]) -> Vec<&'static Piece>;
}
