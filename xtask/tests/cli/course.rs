//! A course folder for a test, which owes nothing to what is typed in `exercises/`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use problems::EXERCISES;
use tempfile::TempDir;

const RUBRIC: &str =
    "format = 1\n[points]\nexamples = 10\ncorrectness = 50\nefficiency = 20\ntechnique = 20\n";
pub const GRIDWISE: &str = env!("CARGO_BIN_EXE_gridwise");

/// Its harness is copied to every other course, which saves building it in each.
static WARM: LazyLock<PathBuf> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("warm");
    grader::write_file(&root.join(grader::Course::RUBRIC), RUBRIC).unwrap();
    let file = repository().join("solutions/chess-dfs/src/lib.rs");
    let mut command = Command::new(GRIDWISE);
    finish(command.current_dir(&root).args(["run", "chess-dfs", "--file"]).arg(file), "(1 1)(2 2)")
        .expect(0);
    root
});

pub struct Course(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn reference(exercise: &str) -> String {
    fs::read_to_string(repository().join(format!("solutions/{exercise}/src/lib.rs"))).unwrap()
}

pub fn gallery_file(exercise: &str, name: &str) -> String {
    fs::read_to_string(repository().join(format!("solutions/{exercise}/gallery/{name}.rs")))
        .unwrap()
}

pub fn finish(command: &mut Command, input: &str) -> Ran {
    let piped = Stdio::piped;
    let mut child = command.stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap();
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code(), out, err }
}

impl Course {
    pub fn new() -> Course {
        let course = Course(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        course.write(grader::Course::RUBRIC, RUBRIC);
        for exercise in EXERCISES {
            course.solve(exercise.name, exercise.template);
        }
        for (from, folder) in [(repository(), "solutions"), (&WARM, "target")] {
            let files = grader::files_under(&from.join(folder));
            let names = files.iter().map(|file| file.strip_prefix(from).unwrap());
            for name in names.filter(|name| {
                !["build-", "attempts"].iter().any(|part| name.to_string_lossy().contains(part))
            }) {
                course.write(name, fs::read(from.join(name)).unwrap());
            }
        }
        course
    }

    pub fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn write(&self, file: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        grader::write_file(&self.path(file), contents).unwrap();
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn solve(&self, exercise: &str, source: &str) {
        self.write(grader::Course::exercise_file(problems::named(exercise).unwrap()), source);
    }

    /// The words are apart by single spaces.
    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(GRIDWISE);
        command.current_dir(self.0.path()).args(words.split(' ')).env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, words: &str) -> Ran {
        finish(&mut self.command(words), "")
    }
}

/// The one build folder of the tests that build the grader again, so that they share its libraries.
pub struct Rebuilds {
    _turn: MutexGuard<'static, ()>,
}

impl Rebuilds {
    pub fn wait_for_turn() -> Rebuilds {
        static TURN: Mutex<()> = Mutex::new(());
        Rebuilds { _turn: TURN.lock().unwrap_or_else(PoisonError::into_inner) }
    }

    pub fn cargo(&self, root: &Path, words: &str, input: &str) -> Ran {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(root).arg("--offline").args(words.split(' '));
        let builds = Path::new(env!("CARGO_TARGET_TMPDIR")).join("rebuilt");
        finish(cargo.env("CARGO_TARGET_DIR", builds), input)
    }
}

impl Ran {
    #[track_caller]
    pub fn expect(self, status: i32) -> Ran {
        assert_eq!(self.status, Some(status), "{}\n{}", self.out, self.err);
        self
    }

    /// On either stream.
    #[track_caller]
    pub fn says(self, words: &str) -> Ran {
        assert!(
            self.out.contains(words) || self.err.contains(words),
            "no `{words}` in:\n{}\n{}",
            self.out,
            self.err
        );
        self
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }
}
