//! Where things are in a course folder.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use problem::Exercise;
use problems::EXERCISES;
use runner::{Builder, Sandbox, Source};

use crate::rubric::RubricFile;
use crate::{Grader, Report, Rubric, Templates, hints};

/// The workspace, or a handout of it.
pub struct Course {
    root: PathBuf,
}

impl Course {
    /// The file that marks a folder as a course.
    pub const RUBRIC: &str = "exercises/rubric.toml";

    /// The course that holds `folder`.
    pub fn around(folder: &Path) -> Result<Course> {
        let root = folder.ancestors().find(|root| root.join(Course::RUBRIC).is_file()).with_context(|| {
            format!("{} is not in a course folder, because there is no {} in it or above it. Go to your course folder and try again", folder.display(), Course::RUBRIC)
        })?;
        Ok(Course { root: root.to_owned() })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The exercises that have a folder here, in order. A course that is only a rubric has all.
    pub fn exercises(&self) -> Vec<&'static Exercise> {
        let has_folder =
            |exercise: &&Exercise| self.root.join("exercises").join(exercise.name).is_dir();
        problems::chosen(&EXERCISES.iter().copied().filter(has_folder).collect::<Vec<_>>())
    }

    /// The named exercises in order, or the course's own if none is named.
    pub fn chosen(&self, named: &[&Exercise]) -> Vec<&'static Exercise> {
        if named.is_empty() { self.exercises() } else { problems::chosen(named) }
    }

    /// Refuses an exercise that was not set here, as in a handout of just the others.
    pub fn require(&self, exercise: &Exercise) -> Result<()> {
        let names: Vec<&str> = self.exercises().iter().map(|exercise| exercise.name).collect();
        ensure!(
            names.contains(&exercise.name),
            "{0} is not in this course, because there is no folder exercises/{0}. The exercises are: {1}",
            exercise.name,
            names.join(", ")
        );
        Ok(())
    }

    pub fn templates(&self) -> Result<Templates> {
        let mut templates = Templates::default();
        for exercise in EXERCISES {
            if let Some(template) = self.own_text(&Course::template_file(exercise))? {
                templates.own.insert(exercise.name, template);
            }
        }
        Ok(templates)
    }

    /// The hints for the file that got this report.
    pub fn hints_for(&self, exercise: &Exercise, report: &Report) -> Result<Vec<String>> {
        Ok(match self.own_hints(exercise)? {
            Some(own) => own,
            None => hints::hints(exercise, report).into_iter().map(String::from).collect(),
        })
    }

    /// Those in the course's `hints.md`, if it has one.
    pub fn own_hints(&self, exercise: &Exercise) -> Result<Option<Vec<String>>> {
        let Some(text) = self.own_text(&format!("exercises/{}/hints.md", exercise.name))? else {
            return Ok(None);
        };
        let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
        let hints = lines.split(|line| line.trim_start() == "---").map(|hint| hint.join("\n"));
        let hints = hints.map(|hint| hint.trim_matches('\n').to_owned());
        Ok(Some(hints.filter(|hint| !hint.is_empty()).collect()))
    }

    /// A file that replaces something built in, if the instructor has written one.
    fn own_text(&self, file: &str) -> Result<Option<String>> {
        let path = self.root.join(file);
        Ok(if path.exists() { Some(Source::read(&path, file)?.text) } else { None })
    }

    /// Where the course's own template goes, relative to the root.
    pub fn template_file(exercise: &Exercise) -> String {
        format!("exercises/{}/template.rs", exercise.name)
    }

    /// The student's file, relative to the root.
    pub fn exercise_file(exercise: &Exercise) -> String {
        format!("exercises/{}/src/lib.rs", exercise.name)
    }

    pub fn student_source(&self, exercise: &Exercise) -> Result<Source> {
        Ok(Source::decode(&Course::exercise_file(exercise), &self.student_bytes(exercise)?))
    }

    pub fn student_bytes(&self, exercise: &Exercise) -> Result<Vec<u8>> {
        self.require(exercise)?;
        let file = Course::exercise_file(exercise);
        let path = self.root.join(&file);
        // A deleted file is like an empty one: not started, and no obstacle to the others.
        if path.exists() { Source::read_bytes(&path, &file) } else { Ok(Vec::new()) }
    }

    pub fn reference_source(&self, exercise: &Exercise) -> Result<Source> {
        self.solution_file(exercise, "src/lib.rs")
    }

    /// A file in the exercise's folder under `solutions/`.
    pub fn solution_file(&self, exercise: &Exercise, file: &str) -> Result<Source> {
        ensure!(
            self.root.join("solutions").is_dir(),
            "this course folder has no reference solutions. Only the instructor has them, so use your own files"
        );
        let file = format!("solutions/{}/{file}", exercise.name);
        Source::read(&self.root.join(&file), &file)
    }

    pub fn builder(&self, sandbox: Sandbox) -> Result<Builder> {
        runner::check_sandbox(sandbox).context("solutions cannot be confined here")?;
        Builder::open(&self.work_folder(), sandbox)
    }

    /// A grader that keeps no results.
    pub fn grader(&self, sandbox: Sandbox, seed: u64) -> Result<Grader> {
        Ok(Grader::new(self.builder(sandbox)?, self.rubric_file()?, self.templates()?, seed))
    }

    /// Gives a grader the rubric and the templates as they are now.
    pub fn refresh(&self, grader: &mut Grader) -> Result<()> {
        (grader.rubric, grader.templates) = (self.rubric_file()?, self.templates()?);
        Ok(())
    }

    pub fn rubric_for(&self, exercise: &Exercise) -> Result<Rubric> {
        Ok(self.rubric_file()?.of(exercise))
    }

    fn rubric_file(&self) -> Result<RubricFile> {
        RubricFile::read(&self.root.join(Course::RUBRIC))
    }

    /// For all that can be made again.
    pub fn work_folder(&self) -> PathBuf {
        self.root.join("target").join("gridwise")
    }

    /// Where a student's own results are kept.
    pub fn cache_folder(&self) -> PathBuf {
        self.work_folder().join("results")
    }
}
