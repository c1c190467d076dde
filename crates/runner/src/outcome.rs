//! How one run ended.

use wire::{End, Panic, Reply, TracedCall, Usage};

use crate::names::FILE_NAME;

/// So many prints, in a run that never finished, are a flood.
const FLOOD: u64 = 100_000;
/// A stack this deep, on a small input, is a recursion that never ends.
const RUNAWAY_STACK: u64 = 4 << 20;

/// Why a run gave no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The line is in the solution's own file.
    Panic {
        message: String,
        line: Option<u32>,
    },
    Steps,
    Stack,
    Heap,
    Time,
    Output,
    /// The solution ended the process.
    Exit,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub result: Result<Vec<i64>, Failure>,
    pub usage: Usage,
    pub trace: Vec<TracedCall>,
    /// What a recorded copy noted.
    pub notes: String,
    /// What the process printed, on the last outcome that it gave.
    pub printed: String,
}

impl Outcome {
    /// One of which nothing else is known.
    pub fn of(result: Result<Vec<i64>, Failure>) -> Outcome {
        let (notes, printed) = (String::new(), String::new());
        Outcome { result, usage: Usage::default(), trace: Vec::new(), notes, printed }
    }

    /// Whether its prints are what it was stopped for, at any limit.
    pub fn is_flood_of_prints(&self) -> bool {
        let Usage { prints, steps, .. } = self.usage;
        self.result == Err(Failure::Output)
            || self.result == Err(Failure::Steps) && prints > FLOOD.max(steps / 8)
    }

    /// A recursion that never ends may use up its steps first.
    pub fn is_out_of_stack(&self) -> bool {
        let Usage { peak_stack, steps, .. } = self.usage;
        self.result == Err(Failure::Stack)
            || self.result == Err(Failure::Steps) && peak_stack > RUNAWAY_STACK.max(steps / 2)
    }

    /// Such a run is the last of its batch.
    pub fn ended_batch(&self) -> bool {
        !matches!(self.result, Ok(_) | Err(Failure::Panic { .. }))
    }
}

impl From<Reply> for Outcome {
    fn from(reply: Reply) -> Outcome {
        let result = match reply.end {
            End::Returned => Ok(reply.answer),
            End::Panicked => {
                let Panic { file, line, message } = reply.panic;
                let line = if file == FILE_NAME { Some(line) } else { None };
                Err(Failure::Panic { message: text::one_line(&message, 200), line })
            }
            End::OutOfSteps => Err(Failure::Steps),
            End::OutOfStack => Err(Failure::Stack),
            End::OutOfHeap => Err(Failure::Heap),
        };
        Outcome {
            result,
            usage: reply.usage,
            trace: reply.trace,
            notes: reply.notes,
            printed: String::new(),
        }
    }
}
