//! From a source to a report, and what is kept from one file to the next.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Context, Result, bail};
use problem::{Exercise, Suite};
use problems::EXERCISES;
use runner::{Builder, Source};

use crate::built_file::BuiltFile;
use crate::cache::Cache;
use crate::explain::Commands;
use crate::gather::gather;
use crate::marking::Marking;
use crate::parallel::{both, cores};
use crate::rubric::RubricFile;
use crate::{Builds, Report, Rubric, Templates, Verdict, pasted};

/// Marks any number of files, from any number of threads, with one rubric and seed.
pub struct Grader {
    builder: Builder,
    pub(crate) rubric: RubricFile,
    pub(crate) templates: Templates,
    seed: u64,
    commands: Commands,
    cache: Option<Cache>,
    /// In the order of [`EXERCISES`].
    suites: Vec<OnceLock<Suite>>,
    /// How many files are being marked at this moment. They share the cores.
    files_in_progress: AtomicUsize,
}

impl Grader {
    /// A fault of the grader's becomes a report too, so that it costs only this file.
    pub fn grade(&self, exercise: &Exercise, source: &Source) -> Report {
        let marking = Marking::new(exercise, source, self.rubric_for(exercise));
        if !self.templates.is_started(exercise, source) {
            return Report::unmarked(
                &marking,
                Verdict::NotStarted,
                format!("Open {} to begin.", source.label),
            );
        }
        if let Some(report) = self.cached_report(exercise, source) {
            return report;
        }
        self.files_in_progress.fetch_add(1, Relaxed);
        let marked =
            catch_panic(|| self.grade_builds(&Builds::new(&self.builder, exercise, source)));
        self.files_in_progress.fetch_sub(1, Relaxed);
        match marked {
            Ok(report) => {
                self.save_report(exercise, source, &report);
                report
            }
            Err(error) => Report::unmarked(&marking, Verdict::GraderError, format!("{error:#}")),
        }
    }

    /// Marks a file whose builds the caller keeps, and caches no result.
    pub fn grade_builds(&self, builds: &Builds) -> Result<Report> {
        let Builds { exercise, source, .. } = *builds;
        let marking = Marking::new(exercise, source, self.rubric_for(exercise));
        // The oracle works while the compiler does.
        let (built, suite) = both(|| builds.counted(), || self.suite(exercise));
        let mut report = match built? {
            Ok(program) if pasted::is_the_solver(exercise, source, program.graph()) => {
                Report::pasted(&marking)
            }
            Ok(program) => {
                let cores = (cores() / self.files_in_progress.load(Relaxed).max(1)).max(1);
                builds.start_the_clock();
                let template = self.templates().of(exercise);
                let file = BuiltFile {
                    builds,
                    exercise,
                    source,
                    template,
                    program: &program,
                    suite,
                    cores,
                };
                Report::of_evidence(&marking, &gather(&file)?, &self.commands)
            }
            Err(rejection) => Report::rejected(&marking, rejection),
        };
        report.is_repeatable &= !builds.met_the_clock();
        Ok(report)
    }
}

/// A fault in the grader's own code is one more way for the marking of a file to fail.
fn catch_panic(mark: impl FnOnce() -> Result<Report>) -> Result<Report> {
    panic::catch_unwind(AssertUnwindSafe(mark))
        .unwrap_or_else(|_| bail!("the grader's own code failed on this file; please report that"))
}

/// Settings, and what is kept from one file to the next.
impl Grader {
    pub(crate) fn new(
        builder: Builder,
        rubric: RubricFile,
        templates: Templates,
        seed: u64,
    ) -> Grader {
        Grader {
            builder,
            rubric,
            templates,
            seed,
            commands: Commands { seed: Some(seed), flags: String::new() },
            cache: None,
            files_in_progress: AtomicUsize::new(0),
            suites: EXERCISES.iter().map(|_| OnceLock::new()).collect(),
        }
    }

    /// Keeps each result in `folder`, and reuses it while nothing that it depends on changes.
    pub fn cached_in(self, folder: PathBuf) -> Grader {
        Grader { cache: Some(Cache { folder }), ..self }
    }

    /// Ends each command that reproduces a failure with these flags, such as ` --file=F`.
    pub fn reproducing_with(self, flags: String) -> Grader {
        Grader { commands: Commands { flags, ..self.commands }, ..self }
    }

    /// Leaves the seed out of every report, as `cases` would turn it into all the answers.
    pub fn keeping_seed_secret(self) -> Grader {
        Grader { commands: Commands { seed: None, ..self.commands }, ..self }
    }

    /// Marks by the rubric that the gallery's bands are for, whatever the course's is.
    pub fn with_standard_rubric(self) -> Grader {
        Grader { rubric: RubricFile::standard(), ..self }
    }

    /// Marks by this text of a `rubric.toml` and these templates, whatever the course's are.
    pub fn marking_by(self, rubric: &str, templates: Templates) -> Result<Grader> {
        Ok(Grader { rubric: RubricFile::parse(rubric)?, templates, ..self })
    }

    pub fn builder(&self) -> &Builder {
        &self.builder
    }

    pub fn rubric_for(&self, exercise: &Exercise) -> Rubric {
        self.rubric.of(exercise)
    }

    pub fn templates(&self) -> &Templates {
        &self.templates
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether this file's result can be given without building it.
    pub fn knows(&self, exercise: &Exercise, source: &Source) -> bool {
        !self.templates.is_started(exercise, source)
            || self.cached_report(exercise, source).is_some()
    }

    /// Drops this file's cached result, so that it is marked again.
    pub fn forget(&self, exercise: &Exercise, source: &Source) {
        if let Some(cache) = &self.cache {
            cache.remove(&self.key(exercise, source));
        }
    }

    /// Builds and runs a template, so that a broken compiler is never taken for students' errors.
    pub fn prove_toolchain(&self) -> Result<()> {
        let exercise = EXERCISES[0];
        let template = Source::decode("the template", exercise.template.as_bytes());
        let trial = || -> Result<()> {
            let program = match Builds::new(&self.builder, exercise, &template).counted()? {
                Ok(program) => program,
                Err(rejection) => bail!(rejection.message()),
            };
            program.require_counter()?;
            let input = &self.suite(exercise).examples.cases[0].input;
            program.run_one(exercise.problem.job(input))?;
            Ok(())
        };
        trial().context("even a template does not build and run here, so nothing was marked")
    }

    fn save_report(&self, exercise: &Exercise, source: &Source, report: &Report) {
        if let Some(cache) = &self.cache
            && report.is_repeatable
        {
            cache.put(&self.key(exercise, source), report);
        }
    }

    fn cached_report(&self, exercise: &Exercise, source: &Source) -> Option<Report> {
        self.cache.as_ref()?.get(&self.key(exercise, source))
    }

    fn key(&self, exercise: &Exercise, source: &Source) -> String {
        let settings = format!(
            "{} {} {:?} {:?} {}",
            self.builder.fingerprint(),
            self.seed,
            self.rubric_for(exercise),
            self.commands,
            exercise.name
        );
        runner::digest(&[settings.as_bytes(), source.label.as_bytes(), source.text.as_bytes()])
    }

    /// The cases that this grader marks an exercise on.
    pub fn suite(&self, exercise: &Exercise) -> &Suite {
        let index = EXERCISES
            .iter()
            .position(|&other| other == exercise)
            .expect("an exercise is registered");
        self.suites[index].get_or_init(|| exercise.suite(self.seed))
    }
}
