//! The folder where solutions are built, and the libraries that they are built against.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, ensure};
use tempfile::TempDir;

use crate::toolchain::Toolchain;
use crate::{Sandbox, digest};

/// Each file's path and text. Embedded, so that no edit to a course folder changes its marks.
const LIBRARY_SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/libraries.rs"));

/// Builds solutions. Any number of threads and processes may share its folder.
#[derive(Debug)]
pub struct Workshop {
    pub(crate) toolchain: Toolchain,
    pub(crate) sandbox: Sandbox,
    folder: PathBuf,
    fingerprint: String,
    libraries: OnceLock<Result<PathBuf, String>>,
}

impl Workshop {
    pub fn open(folder: &Path, sandbox: Sandbox) -> Result<Workshop> {
        let toolchain = Toolchain::find()?;
        let grader = std::env::current_exe().context("cannot find the grader's own program")?;
        let stamps = [&toolchain.rustc, &grader].map(|program| {
            let stamp = fs::metadata(program).and_then(|file| Ok((file.len(), file.modified()?)));
            format!("{program:?} {stamp:?}")
        });
        let fingerprint = digest(&[stamps.concat().as_bytes(), format!("{sandbox:?}").as_bytes()]);
        Ok(Workshop {
            toolchain,
            sandbox,
            folder: std::path::absolute(folder)?,
            fingerprint,
            libraries: OnceLock::new(),
        })
    }

    /// Changes when the compiler, the grader or the confinement does.
    pub fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    pub fn compiler_version(&self) -> Result<String> {
        self.toolchain.version()
    }

    /// A new folder, which is deleted on drop. Not the system's: that may forbid programs.
    pub(crate) fn scratch(&self) -> Result<TempDir> {
        fs::create_dir_all(&self.folder)
            .and_then(|()| TempDir::with_prefix_in("build-", &self.folder))
            .with_context(|| {
                format!("cannot write in {}; check its permissions", self.folder.display())
            })
    }

    /// The folder of the built `puzzles`, `wire` and `harness`.
    pub(crate) fn libraries(&self) -> Result<&Path> {
        let built = self
            .libraries
            .get_or_init(|| self.build_libraries().map_err(|error| format!("{error:#}")));
        built.as_deref().map_err(|error| anyhow!("cannot build the harness: {error}"))
    }

    fn build_libraries(&self) -> Result<PathBuf> {
        let compiler =
            format!("{:?}", fs::metadata(&self.toolchain.rustc).and_then(|file| file.modified()));
        let mut inputs =
            vec![self.toolchain.rustc.as_os_str().as_encoded_bytes(), compiler.as_bytes()];
        inputs.extend(LIBRARY_SOURCES.iter().map(|(_, source)| source.as_bytes()));
        let home = self.folder.join(format!("harness-{}", &digest(&inputs)[..16]));
        if home.is_dir() {
            return Ok(home);
        }

        let scratch = self.scratch()?;
        for (path, source) in LIBRARY_SOURCES {
            let path = scratch.path().join(path);
            fs::create_dir_all(path.parent().unwrap_or(scratch.path()))?;
            fs::write(path, source)?;
        }
        for (name, uses) in [("puzzles", &[][..]), ("wire", &[]), ("harness", &["puzzles", "wire"])]
        {
            let output = Command::new(&self.toolchain.rustc)
                .current_dir(scratch.path())
                .args([&format!("{name}/src/lib.rs"), "--crate-name", name, "--crate-type=rlib"])
                .args(["--edition=2024", "-Copt-level=2", "--cap-lints=allow", "-L."])
                .args(uses.iter().map(|used| format!("--extern={used}")))
                .output()
                .with_context(|| format!("cannot run {}", self.toolchain.rustc.display()))?;
            ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        }
        // A rename is all or nothing. It fails if another grader got there first.
        let renamed = fs::rename(scratch.path(), &home);
        if home.is_dir() { Ok(home) } else { Ok(renamed.map(|()| home)?) }
    }
}
