//! Builds a program that holds many small changes, each behind a switch.

use anyhow::{Result, bail};

use crate::compile::{COUNTING, Compiled, Rejection, TOO_BUSY};
use crate::executable::Executable;
use crate::{Builder, CallGraph, Glue, Program, Source};

/// For each of the compiler's errors, the lines that it points at, the main one first.
pub type ErrorLines = Vec<Vec<u32>>;

impl Builder {
    /// `text` is `original` with the changes written in. It runs under the same limits and in the
    /// same sandbox as any program. A refusal with no errors is one that no change accounts for.
    pub fn compile_switched(
        &self,
        original: &Source,
        text: &str,
        glue: Glue,
    ) -> Result<Result<Program<'_>, ErrorLines>> {
        let glued = glue.around_switched(text);
        let built = self.cached_or_built(glued.clone(), || self.build_quickly(&glued))?;
        Ok(built.map(|executable| Program::new(self, executable, original)))
    }

    /// The program is long and its runs are short, so nothing is optimised.
    fn build_quickly(&self, glued: &str) -> Result<Result<Executable, ErrorLines>> {
        let mut flags = vec!["-Copt-level=0", "-Cpasses=sancov-module", "--json=diagnostic-short"];
        flags.extend(COUNTING);
        let (folder, compiled) = self.run_compiler(glued, &flags, None)?;
        Ok(match compiled {
            Compiled::Fine(_) => {
                let graph = CallGraph::default();
                Ok(Executable { folder, graph, warnings: Vec::new(), refusal: None })
            }
            Compiled::Errors(_, messages) => Err(messages.error_lines()),
            Compiled::Broke(said) if !self.builds_empty_program(self.sandbox) => {
                bail!("the compiler failed. Check that the disk has room. It said: {said}")
            }
            Compiled::PastLimit(Rejection::Slow) if self.is_machine_slow() => bail!(TOO_BUSY),
            Compiled::Broke(_) | Compiled::PastLimit(_) => Err(Vec::new()),
        })
    }
}
