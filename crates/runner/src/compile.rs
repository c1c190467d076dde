//! Turns a source into a program, or into the reason that it cannot be one.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail};

use crate::process::{self, Ending};
use crate::{CallGraph, Function, Program, Source, Workshop, platform};

pub(crate) const CRATE_NAME: &str = "submission";
/// The source's name while it is built. Messages get its label in place of this.
pub(crate) const FILE_NAME: &str = "gridwise-submission.rs";
const TIME_LIMIT: Duration = Duration::from_secs(20);
/// The rejection of a file that passes that limit.
pub const SLOW_COMPILE: &str = "error: the compiler ran out of time on this file.\nLook for a macro or a constant that grows without end.";
const MESSAGE_BYTES: u64 = 16 << 20;

/// Inlining and tidying keep counted runs quick. The usual pipeline is not used because it
/// turns tail calls into loops and loops into formulas, which hides the method.
const PASSES: &str = "function(lower-expect,sroa,simplifycfg) \
    cgscc(inline,function(sroa,early-cse,instcombine<no-verify-fixpoint>,jump-threading,simplifycfg)) \
    globaldce sancov-module";

/// What joins a solution to the harness.
#[derive(Clone, Copy, Debug)]
pub struct Glue {
    /// The function that the student must write.
    pub signature: &'static str,
    /// The body of a `fn(cols: usize, cells: Vec<i64>) -> Vec<i64>` that calls it.
    pub adapter: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub enum Mode<'a> {
    /// Counts steps and measures the stack.
    Counted,
    /// Also reports how deeply the `nested` functions nest, and how often the `tallied` run.
    Watched { nested: &'a [&'a Function], tallied: &'a [&'a Function] },
    /// As fast as it goes, with nothing counted: for timing.
    Optimised,
}

pub enum Build<'a> {
    Ready(Program<'a>),
    /// The source is at fault, as the message says.
    Rejected(String),
}

/// One call of the compiler.
struct Attempt {
    ending: Ending,
    messages: String,
}

impl Attempt {
    fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

impl Workshop {
    pub fn build(&self, source: &Source, glue: Glue, mode: Mode) -> Result<Build<'_>> {
        let scratch = self.scratch()?;
        let folder = scratch.path();
        // The prefix shares the first line, so that line numbers hold.
        let glued = format!(
            "#![no_main] {}\n#[macro_use] extern crate harness as __harness;\n\
             mod __glue {{ fn adapter(cols: usize, cells: Vec<i64>) -> Vec<i64> {{ {} }} \
             ::__harness::gridwise_entry!(adapter); }}\n",
            source.text, glue.adapter
        );

        let attempt = self.rustc(folder, &glued, &mode_flags(mode, folder)?)?;
        if attempt.ending == Ending::OutOfTime {
            return Ok(Build::Rejected(SLOW_COMPILE.to_owned()));
        }
        if let Some(advice) = outside_input(folder) {
            return Ok(Build::Rejected(advice));
        }
        if attempt.succeeded() {
            let graph = CallGraph::parse(&attempt.messages);
            return Ok(match forbidden_feature(source, &attempt.messages, &graph) {
                Some(advice) => Build::Rejected(advice),
                None => Build::Ready(Program::new(self, scratch, source, graph, None)),
            });
        }

        // Find out whose fault it is: the file's alone, its fit to the glue, or the flags'.
        let reject = |message: String| {
            Ok(Build::Rejected(text::inert(&message.replace(FILE_NAME, &source.label))))
        };
        let alone = self.rustc(
            folder,
            &source.text,
            &["--emit=metadata".into(), "--crate-type=lib".into()],
        )?;
        if !alone.succeeded() {
            return reject(errors(&alone));
        }
        if !self.rustc(folder, &glued, &["--emit=metadata".into()])?.succeeded() {
            let signature = glue.signature;
            return reject(format!(
                "error: the grader cannot call your code.\nThe file needs this function, at its top level:\n{signature}"
            ));
        }
        let plain = self.rustc(folder, &glued, &["-Copt-level=1".into()])?;
        if plain.succeeded() {
            let reason = text::one_line(errors(&attempt).lines().next().unwrap_or_default(), 200);
            let graph = CallGraph::default();
            return Ok(Build::Ready(Program::new(self, scratch, source, graph, Some(reason))));
        }
        if plain.messages.contains(FILE_NAME) || plain.messages.contains("too big") {
            return reject(errors(&plain));
        }
        bail!(
            "the compiler fails on a file that has no errors; check that `cargo build` works.\n{}",
            text::inert(&errors(&plain))
        )
    }

    fn rustc(&self, folder: &Path, text: &str, flags: &[String]) -> Result<Attempt> {
        let libraries = self.libraries()?;
        fs::write(folder.join(FILE_NAME), text).context("cannot write the file to build")?;
        let log = folder.join("messages");

        let mut command = Command::new(&self.toolchain.rustc);
        command
            .current_dir(folder)
            .args([FILE_NAME, "--crate-name", CRATE_NAME, "--edition=2024", "--color=never"])
            .args(["--extern=puzzles", "--extern=harness", "-L"])
            .arg(libraries)
            .args(["--cap-lints=allow", "--force-warn=unsafe_code"])
            .args(["-Coverflow-checks=on", "-Cdebug-assertions=off", "-Ccodegen-units=1"])
            .args(["-Csymbol-mangling-version=v0", "-Cstrip=symbols"])
            .args(self.toolchain.shared_std().map(|_| "-Cprefer-dynamic"))
            .args(flags)
            // A file, as LLVM writes its call graph a few bytes at a time.
            .stderr(Stdio::from(File::create(&log)?));
        platform::confine_compiler(&mut command, self, libraries, folder)?;
        let ending = process::supervise(&mut command, Vec::new(), TIME_LIMIT)?.ending;

        let mut messages = Vec::new();
        File::open(log)?.take(MESSAGE_BYTES).read_to_end(&mut messages)?;
        Ok(Attempt { ending, messages: String::from_utf8_lossy(&messages).into_owned() })
    }
}

fn mode_flags(mode: Mode, folder: &Path) -> Result<Vec<String>> {
    let mut flags = vec!["--emit=link,dep-info".to_owned()];
    let first_passes = match mode {
        Mode::Optimised => {
            flags.extend(["-Copt-level=3", "-Coverflow-checks=off"].map(String::from));
            return Ok(flags);
        }
        Mode::Counted => "print-callgraph",
        Mode::Watched { nested, tallied } => {
            let hooks = [
                (nested, "entry=__cyg_profile_func_enter"),
                (nested, "exit=__cyg_profile_func_exit"),
                (tallied, "entry=__cyg_profile_func_enter_bare"),
            ];
            let lines = hooks.iter().flat_map(|(functions, hook)| {
                functions.iter().map(move |function| {
                    format!("{},instrument-function-{hook}\n", function.symbol)
                })
            });
            fs::write(folder.join("hooks.csv"), lines.collect::<String>())?;
            flags.push("-Cllvm-args=--forceattrs-csv-path=hooks.csv".to_owned());
            "forceattrs function(ee-instrument)"
        }
    };
    flags.push(format!("-Cpasses={first_passes} {PASSES}"));
    let counting = [
        "-Copt-level=1",
        "-Cno-prepopulate-passes",
        "-Cllvm-args=-sanitizer-coverage-level=2",
        "-Cllvm-args=-sanitizer-coverage-trace-pc",
        // Every block: pruning would leave out the one block of `loop {}`.
        "-Cllvm-args=-sanitizer-coverage-prune-blocks=0",
    ];
    flags.extend(counting.map(String::from));
    Ok(flags)
}

/// The compiler's errors, without its warnings and closing remarks.
fn errors(attempt: &Attempt) -> String {
    let is_error = |block: &&str| {
        !block.starts_with("warning")
            && !block.starts_with("error: aborting")
            && !block.contains("For more information about")
    };
    let errors: Vec<&str> = attempt.messages.split("\n\n").filter(is_error).take(20).collect();
    let text = errors.join("\n\n");
    if text.trim().is_empty()
        || text.contains("memory allocation of")
        || attempt.ending == Ending::OutOfTime
    {
        "error: the compiler ran out of time or memory on this file.\nLook for a macro or a constant that grows without end.".to_owned()
    } else {
        text.trim_end()
            .lines()
            .take(200)
            .map(|line| text::one_line(line, 200))
            .collect::<Vec<_>>()
            .join("\n")
    }
}

/// A mark must follow from the one file, so the compiler may have read nothing else.
fn outside_input(folder: &Path) -> Option<String> {
    let listing = fs::read_to_string(folder.join(format!("{CRATE_NAME}.d"))).ok()?;
    let is_outside = |line: &str| {
        line.starts_with("# env-dep:")
            || line.strip_suffix(':').is_some_and(|file| file != FILE_NAME)
    };
    listing.lines().any(is_outside).then(|| {
        "error: your solution reads another file or an environment variable as it compiles.\n\
         Only the one file is marked: remove `include!`, `include_str!`, `#[path]` and `env!`."
            .to_owned()
    })
}

fn forbidden_feature(source: &Source, warnings: &str, graph: &CallGraph) -> Option<String> {
    // Every other warning is turned off, so any place that is pointed at is unsafe code.
    let mut warnings = warnings
        .split("\n\n")
        .filter(|block| block.starts_with("warning") && block.contains("unsafe"));
    if let Some(place) = warnings.find_map(|block| block.split_once(&format!("--> {FILE_NAME}:"))) {
        let line = place.1.split(':').next().unwrap_or_default();
        return Some(format!(
            "error: `unsafe` is not allowed.\n --> {}:{line}\n\
             Index with `[]`. In place of a `static mut`, pass a `&mut` argument,\nor keep a `RefCell` in a `thread_local!`.",
            source.label
        ));
    }
    let starts_thread = |function: &Function| {
        ["std::thread::", "std::sys::thread::"]
            .iter()
            .any(|module| function.path.trim_start_matches('<').starts_with(module))
            && function.path.contains("spawn")
    };
    graph.functions().iter().any(starts_thread).then(|| {
        "error: threads are not allowed.\nCall your function directly: the grader already gives it a large stack.".to_owned()
    })
}
