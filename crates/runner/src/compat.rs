//! What only an earlier release needs.

use anyhow::Result;

use crate::{Builder, Glue, Mode, Program, Source};

pub use crate::Builder as Workshop;
pub use wire::Event;

pub enum Build<'a> {
    Ready(Program<'a>),
    /// The source is at fault, as the message says.
    Rejected(String),
}

impl Builder {
    /// As [`Builder::compile`], with any rejection as its message.
    pub fn build(&self, source: &Source, glue: Glue, mode: Mode) -> Result<Build<'_>> {
        Ok(match self.compile(source, glue, mode)? {
            Ok(program) => Build::Ready(program),
            Err(rejection) => Build::Rejected(rejection.message()),
        })
    }
}
