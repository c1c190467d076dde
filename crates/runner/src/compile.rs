//! Turns a source into a program, or into the reason that it cannot be one.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::Stdio;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use crate::diagnostics::{LINTS_FOR_BUGS, Messages, UNSAFE_LINT};
use crate::executable::Executable;
use crate::names::{CRATE_NAME, FILE_NAME};
use crate::process::{self, Ending, ProcessLimits};
use crate::{Builder, CallGraph, Function, Glue, Program, Sandbox, Source, platform, rules};

const TIME_LIMIT: Duration = Duration::from_secs(20);
/// The rejection of a file that passes that limit.
const SLOW_COMPILE: &str = "error: the compiler ran out of time on this file.\nLook for a macro or a constant that never stops growing.";
/// An empty program takes a twentieth of this on a machine that has time for it.
const SLOWEST_EMPTY_BUILD: Duration = Duration::from_secs(2);
pub(crate) const TOO_BUSY: &str =
    "this computer is too busy to compile in time; close some programs and try again";
const MEMORY_LIMIT: u64 = 2 << 30;
const LARGE_COMPILE: &str = "error: the compiler ran out of memory on this file: it may use 2 GiB.\nLook for a huge constant, or a macro that never stops growing.";
/// A file with no fault. If the compiler refuses this, its errors say nothing about a student's.
const EMPTY_PROGRAM: &str = "extern crate harness; extern crate puzzles; fn main() {}";
const HOOKS_FILE: &str = "hooks.csv";
const MESSAGE_BYTES: u64 = 16 << 20;

/// Inlining and tidying keep counted runs quick. The usual pipeline is not used because it
/// turns tail calls into loops and loops into formulas, which hides the method.
const PASSES: &str = "function(lower-expect,sroa,simplifycfg) \
    cgscc(inline,function(sroa,early-cse,instcombine<no-verify-fixpoint>,jump-threading,simplifycfg)) \
    globaldce sancov-module";

/// With the pass `sancov-module`, these add a call of the step counter to each basic block.
pub(crate) const COUNTING: [&str; 4] = [
    "-Cno-prepopulate-passes",
    "-Cllvm-args=-sanitizer-coverage-level=2",
    "-Cllvm-args=-sanitizer-coverage-trace-pc",
    // Every block: pruning would leave out the one block of `loop {}`.
    "-Cllvm-args=-sanitizer-coverage-prune-blocks=0",
];

#[derive(Clone, Copy, Debug)]
pub enum Mode<'a> {
    /// Counts steps and measures the stack.
    Counted,
    /// Also reports how deeply the `nested` functions nest, and how often the `tallied` run.
    Watched { nested: &'a [&'a Function], tallied: &'a [&'a Function] },
    /// As fast as it goes, with nothing counted: for timing.
    Optimised,
}

/// Why a source cannot be a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// As the message says, and on any machine.
    Faulty(String),
    /// It passed the limit on time, which a quicker machine might not.
    Slow,
}

impl Rejection {
    pub fn message(self) -> String {
        match self {
            Rejection::Faulty(message) => message,
            Rejection::Slow => SLOW_COMPILE.to_owned(),
        }
    }
}

/// How one call of the compiler went.
pub(crate) enum Compiled {
    Fine(Messages),
    /// With errors that point into the file.
    Errors(String, Messages),
    PastLimit(Rejection),
    /// It failed, and nothing shows that the file is the cause.
    Broke(String),
}

impl Builder {
    /// The outer error is the machine's fault, and the inner one the file's.
    pub fn compile(
        &self,
        source: &Source,
        glue: Glue,
        mode: Mode,
    ) -> Result<Result<Program<'_>, Rejection>> {
        let recipe = format!("{mode:?} {glue:?} {}", source.text);
        let built =
            self.cached_or_built(recipe, || self.compile_and_explain(source, glue, mode))?;
        Ok(built.map(|executable| Program::new(self, executable, source)))
    }

    /// `recipe` is all that the build depends on.
    pub(crate) fn cached_or_built<Refusal>(
        &self,
        recipe: String,
        build: impl FnOnce() -> Result<Result<Executable, Refusal>>,
    ) -> Result<Result<Arc<Executable>, Refusal>> {
        let Some(cache) = &self.cache else { return Ok(build()?.map(Arc::new)) };
        let lock = || cache.lock().expect("nothing panics while it holds the lock");
        if let Some(executable) = lock().get(&recipe) {
            return Ok(Ok(executable.clone()));
        }
        let built = build()?.map(Arc::new);
        if let Ok(executable) = &built {
            lock().insert(recipe, executable.clone());
        }
        Ok(built)
    }

    /// Tells a fault of the machine from one of the file.
    fn compile_and_explain(
        &self,
        source: &Source,
        glue: Glue,
        mode: Mode,
    ) -> Result<Result<Executable, Rejection>> {
        let built = match self.compile_once(source, glue, mode) {
            // A damaged harness is the one fault of the machine's that can be mended here.
            Err(_) if self.rebuild_libraries().is_ok() => self.compile_once(source, glue, mode),
            built => built,
        };
        match built {
            Ok(Err(Rejection::Faulty(message))) => {
                Ok(Err(Rejection::Faulty(text::inert(&message.replace(FILE_NAME, &source.label)))))
            }
            Ok(Err(Rejection::Slow)) if self.is_machine_slow() => bail!(TOO_BUSY),
            Err(error) if self.is_sandbox_at_fault() => Err(error.context(
                "the sandbox is the cause: this toolchain or its linker works only outside it. Use one that rustup installed",
            )),
            built => built,
        }
    }

    fn compile_once(
        &self,
        source: &Source,
        glue: Glue,
        mode: Mode,
    ) -> Result<Result<Executable, Rejection>> {
        let glued = glue.around(&source.text);

        let (scratch, compiled) = self.run_compiler(&glued, &mode.flags(), mode.hooks())?;
        let folder = scratch.path();
        let refusal = match (compiled, rules::outside_input(folder)) {
            (Compiled::PastLimit(rejection), _) => return Ok(Err(rejection)),
            (_, Some(advice)) => return Ok(Err(Rejection::Faulty(advice))),
            (Compiled::Fine(messages), None) => {
                let graph = CallGraph::parse(&messages.other);
                if let Some(advice) = rules::forbidden_feature(&messages, &graph) {
                    return Ok(Err(Rejection::Faulty(advice)));
                }
                let warnings = messages.warnings(source.text.lines().count() as u32);
                return Ok(Ok(Executable { folder: scratch, graph, warnings, refusal: None }));
            }
            (Compiled::Errors(said, _) | Compiled::Broke(said), None) => said,
        };

        // Whose fault is it? Each build below adds one suspect to the one before.
        let check = |text: &str, flags: &[&str]| self.rustc(folder, text, flags, self.sandbox);
        if let Compiled::Errors(said, _) | Compiled::Broke(said) =
            check(EMPTY_PROGRAM, &["--emit=metadata"])?
        {
            bail!("the compiler fails even on an empty program. It said: {said}");
        }
        let cannot_call = format!(
            "error: the grader cannot call your code.\nYour file needs exactly this function, outside any `mod` or `impl`:\n{}",
            glue.signature
        );
        let suspects = [
            (&source.text, &["--emit=metadata", "--crate-type=lib"][..], None),
            (&glued, &["--emit=metadata"], Some(cannot_call)),
            (&glued, &["-Copt-level=1"], None),
        ];
        for (text, flags, advice) in suspects {
            match check(text, flags)? {
                Compiled::Fine(_) => {}
                Compiled::Errors(errors, _) => {
                    return Ok(Err(Rejection::Faulty(advice.unwrap_or(errors))));
                }
                Compiled::PastLimit(rejection) => return Ok(Err(rejection)),
                Compiled::Broke(said) => bail!(
                    "the compiler failed, and not on an error in the file. Check that the disk has room and that `cargo build` works. It said: {said}"
                ),
            }
        }
        // Only the flags that add the counter are left.
        let (graph, refusal) = (CallGraph::default(), Some(text::one_line(&refusal, 200)));
        Ok(Ok(Executable { folder: scratch, graph, warnings: Vec::new(), refusal }))
    }

    /// Gives the folder of the build too. `hooks` lists the functions to watch.
    ///
    /// A file that is slow to compile is slow every time, but a machine may stall just once. So a
    /// build that runs out of time is tried again.
    pub(crate) fn run_compiler(
        &self,
        text: &str,
        flags: &[impl AsRef<str>],
        hooks: Option<String>,
    ) -> Result<(TempDir, Compiled)> {
        let build = || -> Result<(TempDir, Compiled)> {
            let folder = self.scratch()?;
            if let Some(hooks) = &hooks {
                fs::write(folder.path().join(HOOKS_FILE), hooks)?;
            }
            let compiled = self.rustc(folder.path(), text, flags, self.sandbox)?;
            Ok((folder, compiled))
        };
        match build()? {
            (_, Compiled::PastLimit(Rejection::Slow)) => build(),
            built => Ok(built),
        }
    }

    pub(crate) fn is_machine_slow(&self) -> bool {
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
        matches!(self.scratch().and_then(build), Ok(Compiled::Fine(_)))
    }

    fn rustc(
        &self,
        folder: &Path,
        text: &str,
        flags: &[impl AsRef<str>],
        sandbox: Sandbox,
    ) -> Result<Compiled> {
        let libraries = self.libraries()?;
        let unwritable =
            || format!("cannot write in {}; check that the disk has room", folder.display());
        fs::write(folder.join(FILE_NAME), text).with_context(unwritable)?;
        let log = folder.join("messages");

        let mut command = self.toolchain.command();
        command
            .current_dir(folder)
            .args([FILE_NAME, "--crate-name", CRATE_NAME, "--edition=2024", "--error-format=json"])
            .args(["--extern=puzzles", "--extern=harness", "-L"])
            .arg(libraries)
            .arg("--cap-lints=allow")
            .args(
                LINTS_FOR_BUGS
                    .iter()
                    .chain(&[UNSAFE_LINT])
                    .map(|lint| format!("--force-warn={lint}")),
            )
            .args(["-Coverflow-checks=on", "-Cdebug-assertions=off", "-Ccodegen-units=1"])
            .args(["-Csymbol-mangling-version=v0", "-Cstrip=symbols"])
            .args(flags.iter().map(AsRef::as_ref))
            // A file, as LLVM writes its call graph a few bytes at a time.
            .stderr(Stdio::from(File::create(&log).with_context(unwritable)?));
        if self.toolchain.shared_std().is_some() {
            command.arg("-Cprefer-dynamic");
        }
        platform::confine_compiler(
            &mut command,
            sandbox,
            &self.toolchain.sysroot,
            libraries,
            folder,
        )?;
        let limits = ProcessLimits {
            to_start: TIME_LIMIT,
            between_outputs: TIME_LIMIT,
            in_all: TIME_LIMIT,
            memory_bytes: MEMORY_LIMIT,
            is_cancelled: &AtomicBool::new(false),
        };
        let ending = process::supervise(&mut command, Vec::new(), limits)?.ending;

        let mut output = Vec::new();
        File::open(log)?.take(MESSAGE_BYTES).read_to_end(&mut output)?;
        let messages = Messages::parse(&String::from_utf8_lossy(&output));
        Ok(match (ending, messages.errors_in_file(text)) {
            (Ending::Exited(status), _) if status.success() => Compiled::Fine(messages),
            (Ending::Exited(status), Some(errors)) if status.code() == Some(1) => {
                Compiled::Errors(errors, messages)
            }
            (Ending::Exited(status), _) => {
                Compiled::Broke(format!("{} ({status})", messages.complaint()))
            }
            (Ending::TooMuchMemory, _) => {
                Compiled::PastLimit(Rejection::Faulty(LARGE_COMPILE.to_owned()))
            }
            (Ending::OutOfTime | Ending::TooMuchOutput, _) => Compiled::PastLimit(Rejection::Slow),
        })
    }
}

impl Mode<'_> {
    fn flags(self) -> Vec<String> {
        let mut flags = vec!["--emit=link,dep-info".to_owned()];
        let first_passes = match self {
            Mode::Optimised => {
                flags.extend(["-Copt-level=3", "-Coverflow-checks=off"].map(String::from));
                return flags;
            }
            Mode::Counted => "print-callgraph",
            Mode::Watched { .. } => {
                flags.push(format!("-Cllvm-args=--forceattrs-csv-path={HOOKS_FILE}"));
                "forceattrs function(ee-instrument)"
            }
        };
        flags.push(format!("-Cpasses={first_passes} {PASSES}"));
        flags.push("-Copt-level=1".to_owned());
        flags.extend(COUNTING.map(String::from));
        flags
    }

    /// Tells LLVM which function of the harness to call in each watched function.
    fn hooks(self) -> Option<String> {
        let Mode::Watched { nested, tallied } = self else { return None };
        let mut lines = String::new();
        for (functions, hook) in [
            (nested, "entry=__cyg_profile_func_enter"),
            (nested, "exit=__cyg_profile_func_exit"),
            (tallied, "entry=__cyg_profile_func_enter_bare"),
        ] {
            for function in functions {
                lines += &format!("{},instrument-function-{hook}\n", function.symbol);
            }
        }
        Some(lines)
    }
}
