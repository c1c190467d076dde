//! One call of the compiler, within its limits.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::diagnostics::Messages;
use crate::names::{CRATE_NAME, FILE_NAME};
use crate::process::{Ending, Process, ProcessLimits};
use crate::{Builder, Sandbox, platform};

const TIME_LIMIT: Duration = Duration::from_secs(20);
const MEMORY_LIMIT: u64 = 2 << 30;
const MESSAGE_BYTES: u64 = 16 << 20;

/// How the call went.
#[derive(PartialEq, Eq)]
pub enum Compiled {
    Fine,
    /// With these errors, which point into the file.
    Errors(String),
    /// It failed with these words, and nothing shows that the file is the cause.
    Broke(String),
    TooSlow,
    TooLarge,
    /// It said more than is read, so its last messages and its call graph are lost.
    TooTalkative,
}

impl Builder {
    pub(crate) fn rustc(
        &self,
        folder: &Path,
        text: &str,
        flags: &[impl AsRef<str>],
        sandbox: Sandbox,
    ) -> Result<(Compiled, Messages)> {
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
            .args(["-Coverflow-checks=on", "-Cdebug-assertions=off", "-Ccodegen-units=1"])
            .arg("-Csymbol-mangling-version=v0")
            .args(platform::STRIP_FLAG)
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

        // With unstable features on, a file could build here and not where the class is marked.
        command.env("RUSTC_BOOTSTRAP", "-1");

        let says_too_much = || log.metadata().is_ok_and(|file| file.len() > MESSAGE_BYTES);
        let limits = ProcessLimits {
            to_start: TIME_LIMIT,
            between_outputs: TIME_LIMIT,
            in_all: TIME_LIMIT,
            memory_bytes: MEMORY_LIMIT,
            is_cancelled: &says_too_much,
        };
        let ending = Process::start(command)?.supervise(Vec::new(), true, limits)?.ending;

        let mut output = Vec::new();
        File::open(&log)?.take(MESSAGE_BYTES).read_to_end(&mut output)?;
        let messages = Messages::parse(&String::from_utf8_lossy(&output));
        let compiled = match (ending, messages.errors_in_file(text)) {
            (_, Some(errors)) if says_too_much() => Compiled::Errors(errors),
            _ if says_too_much() => Compiled::TooTalkative,
            (Ending::Exited(status), _) if status.success() => Compiled::Fine,
            (Ending::Exited(status), Some(errors)) if status.code() == Some(1) => {
                Compiled::Errors(errors)
            }
            (Ending::Exited(status), _) => {
                Compiled::Broke(format!("{} ({status})", messages.complaint()))
            }
            (Ending::TooMuchMemory, _) => Compiled::TooLarge,
            (Ending::OutOfTime | Ending::TooMuchOutput | Ending::Done, _) => Compiled::TooSlow,
        };
        Ok((compiled, messages))
    }
}
