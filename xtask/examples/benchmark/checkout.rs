//! A fresh copy of the project, and the timing of commands in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use problems::Exercise;
use tempfile::TempDir;

pub struct Checkout(TempDir);

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    /// The peak of the command's own process, without its children. 0 where there is no `/proc`.
    pub megabytes: f64,
}

impl Checkout {
    pub fn new() -> Result<Checkout> {
        let (checkout, root) =
            (Checkout(TempDir::new()?), Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
        let mut git = Command::new("git");
        let listing = git
            .current_dir(&root)
            .args(["ls-files", "-co", "--exclude-standard"])
            .output()
            .context("cannot run git")?;
        for file in
            str::from_utf8(&listing.stdout)?.lines().filter(|file| root.join(file).is_file())
        {
            checkout.write(file, fs::read(root.join(file))?)?;
        }
        checkout.time("cargo fetch")?;
        Ok(checkout)
    }

    /// A handout, with nothing built.
    pub fn unpacked(zip: &Path) -> Result<Checkout> {
        let checkout = Checkout(TempDir::new()?);
        zip::ZipArchive::new(fs::File::open(zip)?)?
            .extract_unwrapped_root_dir(&checkout.0, |_| true)?;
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

    /// The gallery's solutions with one verdict.
    pub fn gallery(&self, exercise: &Exercise, verdict: &str) -> Result<Vec<String>> {
        let files = grader::files_under(
            &self.path(&format!("solutions/{}/gallery/{verdict}", exercise.name)),
        );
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

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
