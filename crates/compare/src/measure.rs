//! What one solution used on one input.

use std::fmt;

use grader::Verdict;
use serde::{Serialize, Serializer};

pub const ORDINARY_STACK: u64 = 8 << 20;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Measure {
    pub status: RunStatus,
    pub steps: u64,
    pub stack_bytes: u64,
    pub heap_bytes: u64,
    /// Zero unless the solution returned.
    pub nanos: u64,
    /// The answer's first number.
    pub cost: Option<i64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RunStatus {
    #[default]
    NotRun,
    Ok,
    Failed(Verdict),
}

impl fmt::Display for RunStatus {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            RunStatus::NotRun => formatter.write_str("not-run"),
            RunStatus::Ok => formatter.write_str("ok"),
            RunStatus::Failed(verdict) => formatter.write_str(&verdict.name()),
        }
    }
}

impl Serialize for RunStatus {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Measure {
    pub fn is_ok(&self) -> bool {
        self.status == RunStatus::Ok
    }
}
