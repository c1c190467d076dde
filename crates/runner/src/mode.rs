//! The kinds of build, and the compiler's flags for each.

use crate::Function;
use crate::diagnostics::{LINTS_FOR_BUGS, UNSAFE_LINT};

pub const HOOKS_FILE: &str = "hooks.csv";

/// Inlining and tidying keep counted runs quick. The usual pipeline is not used because it
/// turns tail calls into loops and loops into formulas, which hides the method.
const PASSES: &str = "function(lower-expect,sroa,simplifycfg) \
    cgscc(inline,function(sroa,early-cse,instcombine<no-verify-fixpoint>,jump-threading,simplifycfg)) \
    globaldce sancov-module";

/// With the pass `sancov-module`, these add a call of the step counter to each basic block.
const COUNTING: [&str; 4] = [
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
    /// For a copy with notes or switches written into it. It is long and its runs are short, so
    /// nothing is optimised.
    Rewritten,
    /// As fast as it goes, with nothing counted: for timing. It has no call graph, so the same
    /// source must first pass as `Counted`.
    Optimised,
}

impl Mode<'_> {
    pub(crate) fn flags(self, lists_calls: bool) -> Vec<String> {
        let graph = if lists_calls { "print-callgraph " } else { "" };
        let mut flags = match self {
            Mode::Counted => vec!["-Copt-level=1".to_owned(), format!("-Cpasses={graph}{PASSES}")],
            Mode::Watched { .. } => vec![
                "-Copt-level=1".to_owned(),
                format!("-Cllvm-args=--forceattrs-csv-path={HOOKS_FILE}"),
                format!("-Cpasses=forceattrs function(ee-instrument) {PASSES}"),
            ],
            Mode::Rewritten => vec![
                "-Copt-level=0".to_owned(),
                "--json=diagnostic-short".to_owned(),
                format!("-Cpasses={graph}sancov-module"),
            ],
            Mode::Optimised => vec!["-Copt-level=3".to_owned(), "-Coverflow-checks=off".to_owned()],
        };
        if !matches!(self, Mode::Optimised) {
            flags.extend(COUNTING.map(String::from));
        }
        flags.push("--emit=link,dep-info".to_owned());
        flags.push(format!("--force-warn={UNSAFE_LINT}"));
        flags
    }

    /// Only the warnings of a counted build are shown to anybody.
    pub(crate) fn warning_flags(self) -> Vec<String> {
        let Mode::Counted = self else { return Vec::new() };
        LINTS_FOR_BUGS.map(|lint| format!("--force-warn={lint}")).to_vec()
    }

    /// Tells LLVM which function of the harness to call in each watched function.
    pub(crate) fn hooks(self) -> Option<String> {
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
