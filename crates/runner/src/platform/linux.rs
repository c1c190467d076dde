//! What Linux tells about a process.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use crate::Failure;

/// A solution's environment is empty, confined or not.
pub fn set_environment(command: &mut Command, shared_std: Option<&Path>) {
    command.env_clear().envs(shared_std.map(|folder| ("LD_LIBRARY_PATH", folder)));
}

/// Makes a write past `ulimit -f` an error to report, where it would kill the grader.
pub fn survive_file_limit() {
    // SAFETY: no handler is installed.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}

/// Zero once the child has ended.
pub fn resident_bytes(child: &Child) -> u64 {
    let kibibytes = || {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
        status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse::<u64>().ok()
    };
    kibibytes().map_or(0, |size| size << 10)
}

pub fn shared_std(sysroot: &Path) -> Option<PathBuf> {
    let folder =
        sysroot.join(format!("lib/rustlib/{}-unknown-linux-gnu/lib", std::env::consts::ARCH));
    let is_shared_std = |name: &str| name.starts_with("libstd-") && name.ends_with(".so");
    let found = fs::read_dir(&folder)
        .ok()?
        .flatten()
        .any(|file| is_shared_std(&file.file_name().to_string_lossy()));
    if found { Some(folder) } else { None }
}

/// How long the child's threads have waited for a processor: the machine's load, not their work.
pub fn time_queued(child: &Child) -> Duration {
    let threads =
        fs::read_dir(format!("/proc/{}/task", child.id())).into_iter().flatten().flatten();
    let waits = threads.filter_map(|thread| {
        let statistics = fs::read_to_string(thread.path().join("schedstat")).ok()?;
        statistics.split(' ').nth(1)?.parse().ok()
    });
    waits.map(Duration::from_nanos).sum()
}

/// Kills the child, and its process group if confinement gave it one.
pub fn kill(child: &mut Child) {
    // SAFETY: no memory is passed, and the id is still ours because the child is not yet reaped.
    unsafe { libc::killpg(child.id().cast_signed(), libc::SIGKILL) };
    let _ = child.kill(); // It may have just ended by itself.
}

/// Nothing, if a solution cannot bring this end on itself.
pub fn failure_of(status: ExitStatus) -> Option<Failure> {
    match status.signal() {
        // Safe Rust faults only when one frame leaps past the end of the stack.
        Some(libc::SIGSEGV) => Some(Failure::Stack),
        // The sandbox turns an abort into the last of these.
        None | Some(libc::SIGABRT | libc::SIGILL | libc::SIGTRAP | libc::SIGSYS) => {
            Some(Failure::Exit)
        }
        Some(_) => None,
    }
}
