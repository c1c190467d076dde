//! Finds the compiler.

use std::env;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};

use crate::names::LINKER;
use crate::platform::{self, Sandbox};

/// The compiler itself: rustup's proxy would add to every call.
#[derive(Debug)]
pub struct Toolchain {
    pub sysroot: PathBuf,
    pub rustc: PathBuf,
    shared_std: OnceLock<Option<PathBuf>>,
}

impl Toolchain {
    pub fn find(sandbox: Sandbox) -> Result<Toolchain> {
        let chosen = env::var_os("RUSTC").map(PathBuf::from);
        let sysroot = match (&chosen, sysroot_of_cargo()) {
            (None, Some(sysroot)) => sysroot,
            _ => ask_for_sysroot()?,
        };
        let own = rustc_in(&sysroot);
        let rustc = match chosen {
            // A proxy or a wrapper needs files that the sandbox hides.
            Some(chosen) if !sandbox.confines() || !own.is_file() => chosen,
            _ => own,
        };
        Ok(Toolchain { shared_std: OnceLock::new(), rustc, sysroot })
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.rustc);
        command.args(LINKER.map(|linker| format!("-Clinker={linker}")));
        command
    }

    /// The folder of the shared standard library, which links faster than the static one.
    pub fn shared_std(&self) -> Option<&Path> {
        self.shared_std.get_or_init(|| platform::shared_std(&self.sysroot)).as_deref()
    }

    pub fn version(&self) -> Result<String> {
        answer(Command::new(&self.rustc).arg("--version"))
    }
}

fn rustc_in(sysroot: &Path) -> PathBuf {
    sysroot.join("bin").join(format!("rustc{EXE_SUFFIX}"))
}

/// Under `cargo xtask`, the toolchain is the one that cargo belongs to.
fn sysroot_of_cargo() -> Option<PathBuf> {
    let cargo = PathBuf::from(env::var_os("CARGO")?);
    let sysroot = cargo.parent()?.parent()?;
    if rustc_in(sysroot).is_file() && sysroot.join("lib/rustlib").is_dir() {
        Some(sysroot.to_owned())
    } else {
        None
    }
}

fn ask_for_sysroot() -> Result<PathBuf> {
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    Ok(answer(Command::new(rustc).args(["--print", "sysroot"]))?.into())
}

fn answer(rustc: &mut Command) -> Result<String> {
    let output = rustc.output().context("cannot run rustc; install Rust and put it on the PATH")?;
    ensure!(
        output.status.success(),
        "rustc does not work: {}",
        String::from_utf8_lossy(&output.stderr).trim()
    );
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
