//! macOS and Windows, and a build without the feature `sandbox`.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use super::Sandbox;

pub fn check_sandbox(sandbox: Sandbox) -> Result<()> {
    ensure!(!sandbox.confines(), "confinement needs Linux, and the feature `sandbox`");
    Ok(())
}

pub fn confine_compiler(
    _: &mut Command,
    sandbox: Sandbox,
    _sysroot: &Path,
    _libraries: &Path,
    _scratch: &Path,
) -> Result<()> {
    check_sandbox(sandbox)
}

pub fn confine_program(
    _: &mut Command,
    sandbox: Sandbox,
    _sysroot: &Path,
    _program: &Path,
) -> Result<()> {
    check_sandbox(sandbox)
}
