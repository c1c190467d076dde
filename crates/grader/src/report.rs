//! The result of marking one file. Its JSON form is public: fields may be added, never changed.

use std::time::Duration;

use problem::Trial;
use problem::pieces::ShownPiece;
use replay::Story;
use runner::{Failure, Outcome};
use serde::{Deserialize, Serialize};

use crate::Points;
use crate::diagnose::UNEXPLAINED;

/// The id of that mistake.
pub(crate) const PASTED_SOLVER: &str = "pasted-solver";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub name: String,
    pub status: Status,
    pub score: Points,
    pub max: u32,
    pub checks: Vec<Check>,
    /// Over all the cases that ran.
    pub steps: u64,
    pub counterexample: Option<Counterexample>,
    pub mistake: Option<Diagnosis>,
    pub verdict: Verdict,
    pub file: String,
    /// Why the file was not marked, such as the compiler's errors.
    pub message: Option<String>,
    /// The largest share of its step limit that a passed case took, in percent.
    pub budget_percent: u64,
    pub probe: Option<Probe>,
    /// The id of the mistake in the method, even where `mistake` names a graver one.
    pub wrong_technique: Option<String>,
    /// All that were found, the most basic first. `mistake` is the first of them.
    #[serde(default)]
    pub mistakes: Vec<ShownMistake>,
    /// In the order of the task. There are none if the file was not run, or the problem has none.
    #[serde(default)]
    pub pieces: Vec<ShownPiece>,
    #[serde(default)]
    pub parts: Vec<ShownPart>,
    /// The names of the pieces that are wrong or missing, the first to fix first.
    #[serde(default)]
    pub to_fix: Vec<String>,
    /// The line of a proved slip, or else that of the first piece which is wrong or missing.
    pub clue: Option<Clue>,
    /// The shell command that writes a page that replays the counterexample.
    pub replay: Option<String>,
    /// Warnings for the student, which cost nothing.
    #[serde(default)]
    pub notes: Vec<String>,
    /// Present where the score is less than the checks' sum.
    pub cap: Option<Cap>,
    /// Why a person must mark this file. The status is then `grader-error`.
    pub review: Option<String>,
    /// Why a teacher should look at this mark. In a class it is then only a suggestion.
    pub doubt: Option<String>,
    /// For the instructor: doubts about the mark, which cost nothing, and a slip's change.
    #[serde(default)]
    pub suspicions: Vec<String>,
    /// The small change that is proved to mend the line in `clue`. It is for the instructor, and
    /// for the student's last hint.
    pub mend: Option<Mend>,
    /// How long marking took. It is left out of the JSON, which is the same on every run.
    #[serde(skip)]
    pub took: Duration,
    /// Whether marking again must give the same result, so that this one may be kept.
    #[serde(skip)]
    pub is_repeatable: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShownMistake {
    pub id: String,
    pub message: String,
    /// An input that shows it, in canonical form. There is none for a wrong method.
    pub input: Option<String>,
    /// A shell command that runs that input.
    pub reproduce: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShownPart {
    pub name: String,
    pub is_done: bool,
    /// Their names.
    pub pieces: Vec<String>,
}

/// Where to look in a solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    pub line: Option<u32>,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mend {
    /// What to write, in words.
    pub change: String,
    pub lines: Vec<u32>,
    /// The mark of the copy that has the change.
    pub score: Points,
    /// The checks that the copy still fails.
    pub remaining: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cap {
    /// As in the rubric.
    pub name: String,
    /// The points that it takes from the checks' sum.
    pub lost: Points,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Passed,
    Failed,
    NotStarted,
    CompileError,
    GraderError,
}

/// The first thing that went wrong: finer than [`Status`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    Panic,
    TooManySteps,
    StackOverflow,
    OutOfMemory,
    OutOfTime,
    TooMuchOutput,
    EarlyExit,
    WrongTechnique,
    PastedSolver,
    NotStarted,
    CompileError,
    GraderError,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    pub name: String,
    pub passed: bool,
    pub score: Points,
    pub max: u32,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counterexample {
    /// In canonical form.
    pub input: String,
    pub expected: String,
    pub actual: String,
    pub reason: String,
    /// Empty if the input is too large to draw.
    pub drawing: String,
    pub printed: String,
    /// A shell command.
    pub reproduce: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnosis {
    pub id: String,
    pub message: String,
}

/// What the solution used on the last of the technique's inputs, which it answered rightly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Probe {
    pub steps: u64,
    pub stack_bytes: u64,
    #[serde(default)]
    pub heap_bytes: u64,
}

impl Report {
    /// The clue, if it names the line of a proved slip.
    pub fn proved_clue(&self) -> Option<&Clue> {
        self.mend.as_ref()?;
        self.clue.as_ref()
    }

    pub fn faulty_pieces(&self) -> Vec<&ShownPiece> {
        self.to_fix
            .iter()
            .filter_map(|name| self.pieces.iter().find(|it| it.name == *name))
            .collect()
    }

    /// The first thing that is wrong: a piece, or else a mistake that the answers show.
    pub fn cause(&self) -> Option<&String> {
        let piece = self.faulty_pieces().first().map(|piece| &piece.message);
        piece.or(self.mistake.as_ref().map(|mistake| &mistake.message))
    }

    /// The line to open the file at: that of the clue, or else of a panic or a compile error.
    pub fn first_line(&self) -> Option<u32> {
        let reason = self.counterexample.as_ref().map(|example| &example.reason);
        let in_the_words = reason.or(self.message.as_ref()).and_then(|words| {
            let (_, place) = words.split_once(&format!("{}:", self.file))?;
            place.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
        });
        self.clue.as_ref().and_then(|clue| clue.line).or(in_the_words)
    }

    /// The index of the part to work on: that of the first piece to fix, or else the first with no tick.
    pub fn next_part(&self) -> Option<usize> {
        let has_it = |part: &ShownPart| {
            !part.is_done && self.to_fix.first().is_some_and(|name| part.pieces.contains(name))
        };
        self.parts.iter().position(has_it).or(self.parts.iter().position(|part| !part.is_done))
    }

    /// What a replay of this file says of it.
    pub fn story(&self) -> Story {
        let slip = self.mend.as_ref().zip(self.clue.as_ref());
        Story {
            pieces: self.pieces.clone(),
            faulty: self.faulty_pieces().into_iter().cloned().collect(),
            cause: self.cause().cloned(),
            slip: slip.map(|(mend, clue)| (mend.lines.clone(), clue.message.clone())),
        }
    }
}

impl ShownMistake {
    /// Whether it has a cause that a class can learn from.
    pub fn can_be_taught(&self) -> bool {
        ![UNEXPLAINED.id, PASTED_SOLVER].contains(&self.id.as_str())
    }
}

impl Mend {
    pub fn for_instructor(&self) -> String {
        let Mend { change, score, remaining, .. } = self;
        let rest = if remaining.is_empty() {
            String::new()
        } else {
            format!(". It would still fail {}", text::list(remaining))
        };
        format!("one change takes it to {score}: {change}{rest}")
    }
}

impl Probe {
    pub(crate) fn of(trial: &Trial) -> Probe {
        let usage = trial.outcome.usage;
        Probe { steps: usage.steps, stack_bytes: usage.peak_stack, heap_bytes: usage.peak_heap }
    }
}

impl Status {
    /// As in the JSON.
    pub fn name(self) -> String {
        json_name(self)
    }
}

impl Verdict {
    /// As in the JSON.
    pub fn name(self) -> String {
        json_name(self)
    }

    pub fn words(self) -> String {
        if self == Verdict::Accepted { "passed".to_owned() } else { self.name().replace('-', " ") }
    }

    pub(crate) fn status(self) -> Status {
        match self {
            Verdict::Accepted => Status::Passed,
            Verdict::NotStarted => Status::NotStarted,
            Verdict::CompileError => Status::CompileError,
            Verdict::GraderError => Status::GraderError,
            _ => Status::Failed,
        }
    }
}

/// The verdict for a run that failed its case.
pub fn verdict_of(outcome: &Outcome) -> Verdict {
    match &outcome.result {
        Ok(_) => Verdict::WrongAnswer,
        Err(Failure::Panic { .. }) => Verdict::Panic,
        Err(Failure::Steps) if outcome.is_flood_of_prints() => Verdict::TooMuchOutput,
        Err(Failure::Steps) if outcome.is_out_of_stack() => Verdict::StackOverflow,
        Err(Failure::Steps) => Verdict::TooManySteps,
        Err(Failure::Stack) => Verdict::StackOverflow,
        Err(Failure::Heap) => Verdict::OutOfMemory,
        Err(Failure::Time) => Verdict::OutOfTime,
        Err(Failure::Output) => Verdict::TooMuchOutput,
        Err(Failure::Exit) => Verdict::EarlyExit,
    }
}

fn json_name(variant: impl Serialize) -> String {
    serde_json::json!(variant).as_str().expect("a plain variant is written as its name").to_owned()
}
