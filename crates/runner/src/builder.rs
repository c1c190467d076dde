//! The folder where solutions are built, and the libraries that they are built against.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use tempfile::TempDir;

use crate::toolchain::Toolchain;
use crate::{Sandbox, digest, platform};

/// Each file's path and text. Embedded, so that no edit to a course folder changes its marks.
const LIBRARY_SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/libraries.rs"));

/// Each library, after those that it uses.
const LIBRARIES: [(&str, &[&str]); 3] =
    [("puzzles", &[]), ("wire", &[]), ("harness", &["puzzles", "wire"])];
const SCRATCH_PREFIX: &str = "build-";

/// Builds solutions. Any number of threads and processes may share its folder.
#[derive(Clone, Debug)]
pub struct Builder {
    pub(crate) toolchain: Arc<Toolchain>,
    pub(crate) sandbox: Sandbox,
    folder: PathBuf,
    fingerprint: String,
    libraries: Arc<OnceLock<Result<PathBuf, String>>>,
    /// Locked from the first build on, to tell other graders that the folder is in use.
    claim: Arc<OnceLock<Option<File>>>,
}

impl Builder {
    pub fn open(folder: &Path, sandbox: Sandbox) -> Result<Builder> {
        let toolchain = Toolchain::find(sandbox)?;
        platform::survive_file_limit();
        let grader = std::env::current_exe().context("cannot find the grader's own program")?;
        let stamps = [&toolchain.rustc, &grader].map(|program| {
            let stamp = fs::metadata(program).and_then(|file| Ok((file.len(), file.modified()?)));
            format!("{program:?} {stamp:?}")
        });
        let fingerprint = digest(&[stamps.concat().as_bytes(), format!("{sandbox:?}").as_bytes()]);
        Ok(Builder {
            toolchain: Arc::new(toolchain),
            sandbox,
            folder: std::path::absolute(folder)?,
            fingerprint,
            libraries: Arc::default(),
            claim: Arc::default(),
        })
    }

    /// For a stranger's file: the sandbox if it works here, and else only harmless files are run.
    pub fn sandbox_for_strangers(folder: &Path) -> Result<Sandbox> {
        if platform::check_sandbox(Sandbox::Full).is_ok() {
            let builder = Builder::open(folder, Sandbox::Full)?;
            // Some toolchains work only outside it. To try takes a build, so success is noted.
            let note = folder.join(format!("sandbox-works-{}", &builder.fingerprint[..16]));
            if note.exists() || builder.builds_empty_program(Sandbox::Full) {
                let _ = fs::write(note, "");
                return Ok(Sandbox::Full);
            }
        }
        Ok(Sandbox::HarmlessOnly)
    }

    /// Changes when the compiler, the grader or the confinement does.
    pub fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    pub fn is_confined(&self) -> bool {
        self.sandbox.confines()
    }

    pub fn compiler_version(&self) -> Result<String> {
        self.toolchain.version()
    }

    /// A new folder, which is deleted on drop. Not the system's: that may forbid programs.
    pub(crate) fn scratch(&self) -> Result<TempDir> {
        let make = || {
            fs::create_dir_all(&self.folder)?;
            self.claim.get_or_init(|| self.clear_and_claim());
            TempDir::with_prefix_in(SCRATCH_PREFIX, &self.folder)
        };
        make().with_context(|| {
            format!(
                "cannot write in {}; check its permissions, and that the disk has room",
                self.folder.display()
            )
        })
    }

    /// Removes what killed graders left, if no other is at work. Failing costs only space.
    fn clear_and_claim(&self) -> Option<File> {
        let claim = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(self.folder.join("in-use"))
            .ok()?;
        // Where a shared lock cannot be had, a free file says nothing about other graders.
        with_retries(|| claim.try_lock_shared()).ok()?;
        claim.unlock().ok()?;
        if claim.try_lock().is_ok() {
            for child in fs::read_dir(&self.folder).ok()?.flatten() {
                if child.file_name().to_string_lossy().starts_with(SCRATCH_PREFIX) {
                    let _ = fs::remove_dir_all(child.path());
                }
            }
            claim.unlock().ok()?;
        }
        with_retries(|| claim.try_lock_shared()).ok()?;
        Some(claim)
    }

    /// The folder of the built `puzzles`, `wire` and `harness`.
    pub(crate) fn libraries(&self) -> Result<&Path> {
        let built = self.libraries.get_or_init(|| {
            let home = self.libraries_home();
            if !home.join("libharness.rlib").is_file() {
                self.rebuild_libraries().map_err(|error| format!("{error:#}"))?;
            }
            Ok(home)
        });
        built.as_deref().map_err(|error| anyhow!("cannot build the harness: {error}"))
    }

    fn libraries_home(&self) -> PathBuf {
        // One compiler has one harness, by whichever path it is reached.
        let compiler = format!(
            "{:?}",
            fs::metadata(&self.toolchain.rustc).and_then(|file| Ok((file.len(), file.modified()?)))
        );
        let mut inputs = vec![compiler.as_bytes()];
        inputs.extend(LIBRARY_SOURCES.iter().map(|(_, source)| source.as_bytes()));
        self.folder.join(format!("harness-{}", &digest(&inputs)[..16]))
    }

    /// Every build gives the same bytes, so other graders may go on using the folder meanwhile.
    pub(crate) fn rebuild_libraries(&self) -> Result<()> {
        let (scratch, home) = (self.scratch()?, self.libraries_home());
        for (path, source) in LIBRARY_SOURCES {
            let path = scratch.path().join(path);
            fs::create_dir_all(path.parent().expect("a source is in a folder"))?;
            fs::write(path, source)?;
        }
        for (name, uses) in LIBRARIES {
            let output = self
                .toolchain
                .command()
                .current_dir(scratch.path())
                .args([&format!("{name}/src/lib.rs"), "--crate-name", name, "--crate-type=rlib"])
                .args(["--edition=2024", "-Copt-level=2", "--cap-lints=allow", "-L."])
                .arg(format!("--remap-path-prefix={}=.", scratch.path().canonicalize()?.display()))
                .arg(format!("--remap-path-prefix={}=.", scratch.path().display()))
                .args(uses.iter().map(|used| format!("--extern={used}")))
                .output()
                .with_context(|| format!("cannot run {}", self.toolchain.rustc.display()))?;
            ensure!(
                output.status.success(),
                "{} ({})",
                String::from_utf8_lossy(&output.stderr).trim(),
                output.status
            );
        }
        fs::create_dir_all(&home)?;
        for (name, _) in LIBRARIES {
            let file = format!("lib{name}.rlib");
            // On Windows, a virus scanner holds a new file for a moment.
            with_retries(|| fs::rename(scratch.path().join(&file), home.join(&file)))?;
        }
        Ok(())
    }
}

/// Tries again for a few seconds.
fn with_retries<E>(action: impl Fn() -> Result<(), E>) -> Result<(), E> {
    for millis in [5, 20, 100, 500, 2_000] {
        if action().is_ok() {
            return Ok(());
        }
        std::thread::sleep(Duration::from_millis(millis));
    }
    action()
}
