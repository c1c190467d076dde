//! What one solution used on one input.

use std::fmt;

use grader::Verdict;
use serde::{Serialize, Serializer};

pub const ORDINARY_STACK: u64 = 8 << 20;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Measure {
    pub status: Status,
    pub steps: u64,
    pub stack_bytes: u64,
    pub heap_bytes: u64,
    /// Zero unless the solution returned.
    pub nanos: u64,
    /// The answer's first number.
    pub cost: Option<i64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    NotRun,
    Ok,
    Failed(Verdict),
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Status::NotRun => formatter.write_str("not-run"),
            Status::Ok => formatter.write_str("ok"),
            Status::Failed(verdict) => formatter.write_str(&verdict.name()),
        }
    }
}

impl Serialize for Status {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Measure {
    pub fn is_ok(&self) -> bool {
        self.status == Status::Ok
    }
}
