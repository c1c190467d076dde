//! Why a source cannot be a program. A fault of the machine is never one of these.

use anyhow::{Result, ensure};

/// For each of the compiler's errors, the lines that it points at, the main one first.
pub type ErrorLines = Vec<Vec<u32>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// As the message says, and on any machine.
    Faulty { message: String, error_lines: ErrorLines },
    /// It passed the limit on time, which a quicker machine might not.
    Slow,
    /// It is a stranger's file with no sandbox round it, and it uses this, which may do harm.
    NeedsSandbox(String),
}

impl Rejection {
    pub(crate) fn faulty(message: impl Into<String>) -> Rejection {
        Rejection::Faulty { message: message.into(), error_lines: Vec::new() }
    }

    /// For a command that runs a file unmarked. One that may not be run is bad input to it.
    pub fn compile_error(self) -> Result<String> {
        ensure!(!matches!(self, Rejection::NeedsSandbox(_)), self.message());
        Ok(self.message())
    }

    pub fn message(self) -> String {
        match self {
            Rejection::Faulty { message, .. } => message,
            Rejection::Slow => "error: the compiler ran out of time on this file.\nLook for a macro or a constant that never stops growing.".to_owned(),
            Rejection::NeedsSandbox(name) => format!(
                "the file was not run, because there is no sandbox and it uses `{name}`, which is not on the list of harmless things. Read it, and remove that part; or use the sandbox, on Linux"
            ),
        }
    }
}
