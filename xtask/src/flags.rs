//! The flags that several commands share.

use std::path::{Path, PathBuf};

use anyhow::Result;
use grader::Course;
use problem::Exercise;
use runner::{Builder, Sandbox, Source};

#[derive(clap::Args)]
pub struct Choice {
    /// Use this file, and not your own
    #[arg(long, value_name = "F", conflicts_with = "solutions")]
    pub file: Option<PathBuf>,
    /// Use the instructor's solutions
    #[arg(long)]
    pub solutions: bool,
    #[command(flatten)]
    confinement: Confinement,
}

#[derive(clap::Args)]
pub struct Confinement {
    /// Run your own code in the sandbox too, as a file that is given by its path is (Linux only)
    #[arg(long)]
    sandbox: bool,
    /// Run a file that is given by its path outside the sandbox, if all that it calls is harmless
    #[arg(long, conflicts_with = "sandbox")]
    no_sandbox: bool,
}

impl Choice {
    pub fn source(&self, course: &Course, exercise: &Exercise) -> Result<Source> {
        chosen_source(course, exercise, self.file.as_deref(), self.solutions)
    }

    pub fn is_own_work(&self) -> bool {
        self.file.is_none() && !self.solutions
    }

    pub fn sandbox(&self, course: &Course) -> Result<Sandbox> {
        self.confinement.sandbox(course, self.file.is_some())
    }

    /// The same choice, for the end of another command.
    pub fn flags(&self) -> String {
        let source = match &self.file {
            Some(path) => format!(
                " --file={}",
                text::shell_word(&text::one_line(&path.to_string_lossy(), 4096))
            ),
            None if self.solutions => " --solutions".to_owned(),
            None => String::new(),
        };
        source
            + match self.confinement {
                Confinement { sandbox: true, .. } => " --sandbox",
                Confinement { no_sandbox: true, .. } => " --no-sandbox",
                _ => "",
            }
    }
}

impl Confinement {
    /// A file that is given by its path may be anyone's.
    pub fn sandbox(&self, course: &Course, is_given_by_path: bool) -> Result<Sandbox> {
        if self.sandbox {
            Ok(Sandbox::Full)
        } else if !is_given_by_path {
            Ok(Sandbox::Off)
        } else if self.no_sandbox {
            Ok(Sandbox::HarmlessOnly)
        } else {
            Builder::sandbox_for_strangers(&course.work_folder())
        }
    }
}

/// The file that is given, or else the reference or the student's own.
pub fn chosen_source(
    course: &Course,
    exercise: &Exercise,
    file: Option<&Path>,
    solutions: bool,
) -> Result<Source> {
    match file {
        Some(path) => Source::read(path, &path.to_string_lossy()),
        None if solutions => course.reference_source(exercise),
        None => course.student_source(exercise),
    }
}

/// Reads the path of a file to write. A typing mistake must not overwrite an input or a solution.
pub fn output_named(ending: &'static str) -> impl Fn(&str) -> Result<PathBuf, String> + Clone {
    move |path| {
        if Path::new(path).is_file() && !path.to_lowercase().ends_with(ending) {
            return Err(format!(
                "that file already exists, and this would replace it; give a name that ends in {ending}"
            ));
        }
        Ok(path.into())
    }
}

/// Reads an exercise's name. After a wrong one, it lists only the exercises of this course.
pub fn exercise_named(name: &str) -> Result<&'static Exercise, String> {
    let course = std::env::current_dir().ok().and_then(|here| Course::around(&here).ok());
    match course {
        Some(course) => problems::named_or_nearest(name, &course.exercises()),
        None => problems::named(name),
    }
}
