//! What macOS and Windows tell about a process.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use crate::Failure;

pub fn set_environment(_: &mut Command, _shared_std: Option<&Path>) {}

pub fn survive_file_limit() {}

pub fn resident_bytes(_: &Child) -> u64 {
    0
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

/// Nothing, if a solution cannot bring this end on itself. Safe Rust faults only when one frame
/// leaps past the end of the stack.
#[cfg(unix)]
pub fn failure_of(status: ExitStatus) -> Option<Failure> {
    match std::os::unix::process::ExitStatusExt::signal(&status) {
        Some(10 | 11) => Some(Failure::Stack),     // SIGBUS, SIGSEGV
        None | Some(4..=6) => Some(Failure::Exit), // SIGILL, SIGTRAP, SIGABRT
        Some(_) => None,
    }
}

#[cfg(windows)]
pub fn failure_of(status: ExitStatus) -> Option<Failure> {
    match status.code()?.cast_unsigned() {
        0xc000_00fd | 0xc000_0005 => Some(Failure::Stack), // An overflow, or a leap past the guard.
        _ => Some(Failure::Exit),
    }
}
