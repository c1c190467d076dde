//! macOS and Windows, where there is no confinement.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::{Failure, Sandbox, Workshop};

pub fn check_sandbox(sandbox: Sandbox) -> Result<()> {
    ensure!(sandbox == Sandbox::Off, "confinement needs Linux");
    Ok(())
}

pub fn confine_compiler(
    _: &mut Command,
    workshop: &Workshop,
    _libraries: &Path,
    _scratch: &Path,
) -> Result<()> {
    check_sandbox(workshop.sandbox)
}

pub fn confine_program(_: &mut Command, workshop: &Workshop, _program: &Path) -> Result<()> {
    check_sandbox(workshop.sandbox)
}

pub fn shared_std(_sysroot: &Path) -> Option<PathBuf> {
    None
}

pub fn time_queued(_: &Child) -> Duration {
    Duration::ZERO
}

pub fn kill(child: &mut Child) {
    let _ = child.kill(); // It may have just ended by itself.
}

/// Safe Rust faults only when one frame leaps past the end of the stack.
pub fn failure_of(status: ExitStatus) -> Result<Failure> {
    #[cfg(unix)]
    let overflowed =
        matches!(std::os::unix::process::ExitStatusExt::signal(&status), Some(10 | 11)); // SIGBUS, SIGSEGV
    #[cfg(windows)]
    let overflowed = status.code() == Some(0xc000_00fd_u32.cast_signed()); // STATUS_STACK_OVERFLOW
    Ok(if overflowed { Failure::Stack } else { Failure::Exit })
}
