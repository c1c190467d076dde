//! How one run ended.

use wire::{End, Reply, TracedCall, Usage};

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
    /// What the process printed, on the last outcome that it gave.
    pub printed: String,
}

impl Outcome {
    pub(crate) fn cut_short(failure: Failure) -> Outcome {
        Outcome {
            result: Err(failure),
            usage: Usage::default(),
            trace: Vec::new(),
            printed: String::new(),
        }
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

    pub fn ended_process(&self) -> bool {
        !matches!(self.result, Ok(_) | Err(Failure::Panic { .. }))
    }
}

impl From<Reply> for Outcome {
    fn from(reply: Reply) -> Outcome {
        let result = match reply.end {
            End::Returned => Ok(reply.answer),
            End::Panicked => {
                let mut parts = reply.panic.splitn(3, '\n');
                let in_own_file = parts.next() == Some(FILE_NAME);
                let line = parts.next().and_then(|line| line.parse().ok());
                let line = if in_own_file { line } else { None };
                Err(Failure::Panic {
                    message: text::one_line(parts.next().unwrap_or("no message"), 200),
                    line,
                })
            }
            End::OutOfSteps => Err(Failure::Steps),
            End::OutOfStack => Err(Failure::Stack),
            End::OutOfHeap => Err(Failure::Heap),
        };
        Outcome { result, usage: reply.usage, trace: reply.trace, printed: String::new() }
    }
}
