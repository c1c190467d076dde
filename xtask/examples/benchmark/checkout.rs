//! A fresh copy of the project, and the timing of commands in it.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use problem::Exercise;
use tempfile::TempDir;
use zip::ZipArchive;

/// For each exercise. Timing all of them would take too long.
const MOST_ATTEMPTS: usize = 25;

pub struct Checkout(TempDir);

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    /// The peak of the command's own process, without its children. 0 where there is no `/proc`.
    pub megabytes: f64,
}

impl Checkout {
    /// The files as they are now, with the grader built.
    pub fn of_working_tree() -> Result<Checkout> {
        let checkout = Checkout(TempDir::new()?);
        let listing = git(&["ls-files", "-co", "--exclude-standard"])?;
        for file in str::from_utf8(&listing)?.lines().filter(|file| root().join(file).is_file()) {
            checkout.write(file, fs::read(root().join(file))?)?;
        }
        checkout.time("cargo xtask grade --solutions")?;
        Ok(checkout)
    }

    pub fn of_commit(commit: &str) -> Result<Checkout> {
        let checkout = Checkout(TempDir::new()?);
        ZipArchive::new(Cursor::new(git(&["archive", "--format=zip", commit])?))?
            .extract(&checkout.0)?;
        checkout.time("cargo xtask grade --solutions")?;
        Ok(checkout)
    }

    /// A handout, with nothing built.
    pub fn unpacked(zip: &Path) -> Result<Checkout> {
        let checkout = Checkout(TempDir::new()?);
        ZipArchive::new(fs::File::open(zip)?)?.extract_unwrapped_root_dir(&checkout.0, |_| true)?;
        Ok(checkout)
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        grader::write_file(&self.path(file), contents)
    }

    /// Without its tests, which an exercise's crate cannot build.
    pub fn reference(&self, exercise: &Exercise) -> Result<String> {
        let text =
            fs::read_to_string(self.path(&format!("solutions/{}/src/lib.rs", exercise.name)))?;
        Ok(text.split("#[cfg(test)]").next().unwrap_or_default().to_owned())
    }

    /// The solutions in a folder beside the reference.
    pub fn solutions(&self, exercise: &Exercise, folder: &str) -> Result<Vec<String>> {
        let mut files =
            grader::files_under(&self.path(&format!("solutions/{}/{folder}", exercise.name)));
        files.retain(|file| file.extension().is_some_and(|ending| ending == "rs"));
        if folder == "attempts" {
            files.truncate(MOST_ATTEMPTS);
        }
        Ok(files.iter().map(fs::read_to_string).collect::<Result<_, _>>()?)
    }

    /// Runs a command whose words are apart by single spaces. Lost marks are no failure.
    pub fn time(&self, line: &str) -> Result<Cost> {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap_or_default());
        // What `cargo run` set for this program would make the copy's builds differ from a user's.
        for (name, _) in std::env::vars().filter(|(name, _)| {
            name.starts_with("CARGO_")
                && !name.contains("HOME")
                && !name.contains("REGISTR")
                && !name.contains("HTTP")
        }) {
            command.env_remove(name);
        }
        command
            .args(words)
            .current_dir(&self.0)
            .env_remove("LD_LIBRARY_PATH")
            .stdout(Stdio::null())
            .stderr(Stdio::null());

        let started = Instant::now();
        let mut child = command.spawn().with_context(|| format!("cannot run `{line}`"))?;
        let (process, mut megabytes) = (child.id(), 0.0);
        let (status, seconds) = std::thread::scope(|scope| {
            scope.spawn(|| {
                while let Some(peak) = peak_megabytes(process) {
                    megabytes = peak;
                    std::thread::sleep(Duration::from_millis(20));
                }
            });
            (child.wait(), started.elapsed().as_secs_f64())
        });
        ensure!(
            matches!(status?.code(), Some(0 | 1)),
            "`{line}` failed; run it in the project to see why"
        );
        Ok(Cost { seconds, megabytes })
    }
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn git(args: &[&str]) -> Result<Vec<u8>> {
    let output =
        Command::new("git").current_dir(root()).args(args).output().context("cannot run git")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(output.stdout)
}

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
