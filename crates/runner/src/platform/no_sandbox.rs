//! macOS and Windows, and a build without the feature `sandbox`.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::toolchain::Toolchain;
use crate::{Sandbox, Workshop};

pub fn check_sandbox(sandbox: Sandbox) -> Result<()> {
    ensure!(sandbox == Sandbox::Off, "confinement needs Linux, and the feature `sandbox`");
    Ok(())
}

pub fn confine_compiler(
    _: &mut Command,
    sandbox: Sandbox,
    _: &Toolchain,
    _libraries: &Path,
    _scratch: &Path,
) -> Result<()> {
    check_sandbox(sandbox)
}

pub fn confine_program(_: &mut Command, workshop: &Workshop, _program: &Path) -> Result<()> {
    check_sandbox(workshop.sandbox)
}
