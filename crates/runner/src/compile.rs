//! Turns a source into a program, or into the reason that it cannot be one.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use tempfile::TempDir;

use crate::attributes::{PlainSource, without_crate_attributes};
use crate::diagnostics::Messages;
use crate::executable::Executable;
use crate::mode::HOOKS_FILE;
use crate::names::FILE_NAME;
use crate::rustc::Compiled;
use crate::{Builder, CallGraph, Glue, Mode, Program, Rejection, Sandbox, Source, harmless, rules};

/// An empty program takes a twentieth of this on a machine that has time for it.
const SLOWEST_EMPTY_BUILD: Duration = Duration::from_secs(2);
const TOO_LARGE: &str = "error: the compiler ran out of memory on this file: it may use 2 GiB.\nLook for a huge constant, or a macro that never stops growing.";
const TOO_TALKATIVE: &str = "error: this file makes too much code for the grader to read.\nLook for a macro or a generic function that never stops growing.";
/// A file with no fault. If the compiler refuses this, its errors say nothing about a student's.
const EMPTY_PROGRAM: &str = "extern crate harness; extern crate puzzles; fn main() {}";

/// The outer error is the machine's fault, and the inner one the file's.
type Built<T> = Result<Result<T, Rejection>>;

impl Builder {
    /// Every kind of build comes through here. The outer error is the machine's fault, and the
    /// inner one the file's.
    pub fn compile(&self, source: &Source, glue: &Glue, mode: Mode) -> Built<Program> {
        let built = match self.compile_once(&source.text, glue, mode) {
            // A damaged harness is the one fault of the machine's that can be mended here.
            Err(_) if self.rebuild_libraries().is_ok() => {
                self.compile_once(&source.text, glue, mode)
            }
            built => built,
        };
        match built {
            Ok(Ok(executable)) => Ok(Ok(Program::new(self, executable, source))),
            Ok(Err(Rejection::Faulty { message, error_lines })) => {
                let message = text::inert(&message.replace(FILE_NAME, &source.label));
                Ok(Err(Rejection::Faulty { message, error_lines }))
            }
            Ok(Err(Rejection::Slow)) if self.is_machine_slow() => {
                bail!("this computer is too busy to compile in time; close some programs and try again")
            }
            Ok(Err(rejection)) => Ok(Err(rejection)),
            Err(error) if self.is_sandbox_at_fault() => Err(error.context(
                "the sandbox is the cause: this toolchain or its linker works only outside it. Use one that rustup installed",
            )),
            Err(error) => Err(error),
        }
    }

    fn compile_once(&self, source: &str, glue: &Glue, mode: Mode) -> Built<Executable> {
        let is_screened = self.sandbox == Sandbox::HarmlessOnly;
        let is_rewritten = matches!(mode, Mode::Rewritten);
        // Notes and switches nest more deeply than the file that they were written into.
        if !is_rewritten && let Some(advice) = rules::deep_nesting(source) {
            return Ok(Err(Rejection::faulty(advice)));
        }
        let PlainSource { text: plain, feature_line } = without_crate_attributes(source);
        if is_screened && let Some(word) = harmless::reading_word(&plain) {
            return Ok(Err(Rejection::NeedsSandbox(word.to_owned())));
        }
        let text = glue.around(&plain);

        let lists_calls = matches!(mode, Mode::Counted) || is_screened && is_rewritten;
        let (folder, compiled, messages) = self.run_compiler(&text, mode, lists_calls)?;
        let broken_rule = match feature_line {
            Some(line) if messages.needs_unstable_feature() => Some(rules::unstable_feature(line)),
            _ if matches!(compiled, Compiled::Errors(_)) => rules::outside_input(folder.path()),
            _ => rules::outside_input(folder.path()).or(rules::unsafe_code(&messages)),
        };
        match (compiled, broken_rule) {
            (Compiled::TooSlow, _) => Ok(Err(Rejection::Slow)),
            (Compiled::TooLarge, _) => Ok(Err(Rejection::faulty(TOO_LARGE))),
            (_, Some(advice)) => Ok(Err(Rejection::faulty(advice))),
            (Compiled::TooTalkative, None) => Ok(Err(Rejection::faulty(TOO_TALKATIVE))),
            (Compiled::Fine, None) => {
                let graph = CallGraph::parse(&messages.other);
                ensure!(
                    !lists_calls || graph.is_whole(),
                    "the compiler's call graph was lost; try again"
                );
                if let Some(advice) = rules::threads(&graph) {
                    return Ok(Err(Rejection::faulty(advice)));
                }
                if is_screened && let Some(path) = harmless::unlisted_call(&graph) {
                    return Ok(Err(Rejection::NeedsSandbox(text::one_line(&path, 100))));
                }
                let warnings = messages.warnings(source.lines().count() as u32);
                Ok(Ok(Executable {
                    idle: Default::default(),
                    folder,
                    graph,
                    warnings,
                    refusal: None,
                }))
            }
            (Compiled::Errors(message), None) if is_rewritten => {
                Ok(Err(Rejection::Faulty { message, error_lines: messages.error_lines() }))
            }
            (Compiled::Errors(errors), None) => {
                self.explain_errors(folder.path(), &plain, glue, errors).map(Err)
            }
            (Compiled::Broke(said), None) => self.without_counter(folder, &text, mode, &said),
        }
    }

    /// Gives the folder of the build too.
    fn run_compiler(
        &self,
        text: &str,
        mode: Mode,
        lists_calls: bool,
    ) -> Result<(TempDir, Compiled, Messages)> {
        let build = |flags: &[String]| -> Result<_> {
            let folder = self.scratch()?;
            if let Some(hooks) = mode.hooks() {
                fs::write(folder.path().join(HOOKS_FILE), hooks)?;
            }
            let (compiled, messages) = self.rustc(folder.path(), text, flags, self.sandbox)?;
            Ok((folder, compiled, messages))
        };
        let flags = mode.flags(lists_calls);
        match build(&[flags.clone(), mode.warning_flags()].concat())? {
            // A machine may stall just once. And warnings never cost a mark, however many they are.
            (_, Compiled::TooSlow | Compiled::TooTalkative, _) => build(&flags),
            built => Ok(built),
        }
    }

    /// The errors may be in the student's code, or in the glue that calls it, or the machine's.
    fn explain_errors(
        &self,
        folder: &Path,
        source: &str,
        glue: &Glue,
        errors: String,
    ) -> Result<Rejection> {
        let check = |text: &str, flags: &[&str]| -> Result<Option<String>> {
            match self.rustc(folder, text, flags, self.sandbox)?.0 {
                Compiled::Fine => Ok(None),
                Compiled::Errors(errors) => Ok(Some(errors)),
                Compiled::Broke(said) => Err(broken_compiler(&said)),
                _ => bail!("the compiler went over a limit that it had just kept to; try again"),
            }
        };
        if let Some(said) = check(EMPTY_PROGRAM, &["--emit=metadata"])? {
            bail!("the compiler fails even on an empty program. It said: {said}");
        }
        if let Some(own_errors) = check(source, &["--emit=metadata", "--crate-type=lib"])? {
            return Ok(Rejection::faulty(own_errors));
        }
        if check(&glue.around(source), &["--emit=metadata"])?.is_some() {
            return Ok(Rejection::faulty(format!(
                "error: the grader cannot call your code.\nYour file needs exactly this function, outside any `mod` or `impl`, and with no `#[test]` or `#[cfg]`:\n{}",
                glue.signature
            )));
        }
        // Some errors show only when code is made from the file.
        Ok(Rejection::faulty(errors))
    }

    /// For a build that broke. If this compiler never takes the step counter, a program without
    /// one can still give answers.
    fn without_counter(
        &self,
        folder: TempDir,
        text: &str,
        mode: Mode,
        said: &str,
    ) -> Built<Executable> {
        let builds = |text: &str, flags: &[String]| -> Result<bool> {
            Ok(self.rustc(folder.path(), text, flags, self.sandbox)?.0 == Compiled::Fine)
        };
        // Without a call graph, nothing shows that a stranger's file is harmless.
        if !matches!(mode, Mode::Counted)
            || self.sandbox == Sandbox::HarmlessOnly
            || builds(EMPTY_PROGRAM, &mode.flags(false))?
            || !builds(text, &["-Copt-level=1".to_owned()])?
        {
            return Err(broken_compiler(said));
        }
        let (graph, refusal) = (CallGraph::default(), Some(text::one_line(said, 200)));
        Ok(Ok(Executable {
            idle: Default::default(),
            folder,
            graph,
            warnings: Vec::new(),
            refusal,
        }))
    }

    fn is_machine_slow(&self) -> bool {
        let started = Instant::now();
        !self.builds_empty_program(self.sandbox) || started.elapsed() > SLOWEST_EMPTY_BUILD
    }

    fn is_sandbox_at_fault(&self) -> bool {
        self.is_confined()
            && !self.builds_empty_program(self.sandbox)
            && self.builds_empty_program(Sandbox::Off)
    }

    pub(crate) fn builds_empty_program(&self, sandbox: Sandbox) -> bool {
        let build =
            |scratch: TempDir| self.rustc(scratch.path(), EMPTY_PROGRAM, &["--emit=link"], sandbox);
        matches!(self.scratch().and_then(build), Ok((Compiled::Fine, _)))
    }
}

fn broken_compiler(said: &str) -> anyhow::Error {
    anyhow::anyhow!(
        "the compiler failed, and not on an error in the file. Check that the disk has room and that `cargo build` works. It said: {said}"
    )
}
