//! What Linux tells about a process.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Child, ExitStatus};
use std::time::Duration;

use anyhow::{Result, bail};

use crate::Failure;

pub fn shared_std(sysroot: &Path) -> Option<PathBuf> {
    let folder =
        sysroot.join(format!("lib/rustlib/{}-unknown-linux-gnu/lib", std::env::consts::ARCH));
    let is_shared_std = |name: &str| name.starts_with("libstd-") && name.ends_with(".so");
    let found = fs::read_dir(&folder)
        .ok()?
        .flatten()
        .any(|file| is_shared_std(&file.file_name().to_string_lossy()));
    found.then_some(folder)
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

pub fn failure_of(status: ExitStatus) -> Result<Failure> {
    Ok(match status.signal() {
        // Safe Rust faults only when one frame leaps past the end of the stack.
        Some(libc::SIGSEGV) => Failure::Stack,
        Some(libc::SIGKILL | libc::SIGTERM | libc::SIGINT) => {
            bail!(
                "something outside the grader stopped the run, perhaps for want of memory; try again"
            )
        }
        _ => Failure::Exit,
    })
}
