//! From a source to a report.

use std::path::PathBuf;
use std::sync::OnceLock;
use std::thread;

use anyhow::{Context, Result, bail};
use problems::{EXERCISES, Exercise, Suite};
use runner::{Build, Mode, Program, SLOW_COMPILE, Source, Workshop};

use crate::cache::Cache;
use crate::counterexample::{self, Origin};
use crate::failure::{general_mistake, verdict_of};
use crate::session::{Session, Share, budget_percent};
use crate::technique::{self, Finding, Subject};
use crate::trials::{graded_job, hit_backstop, run_groups};
use crate::{Check, Diagnosis, Probe, Report, Rubric, Verdict};

/// Marks any number of files, from any number of threads, with one rubric and seed.
pub struct Grader {
    workshop: Workshop,
    rubric: Rubric,
    seed: u64,
    cache: Option<Cache>,
    /// In the order of [`EXERCISES`].
    suites: Vec<OnceLock<Suite>>,
}

/// Whether a file differs from the template in more than comments and spacing.
pub fn is_started(exercise: &Exercise, source: &Source) -> bool {
    let tokens = source.tokens();
    !tokens.is_empty() && tokens != Source::decode("", exercise.template.as_bytes()).tokens()
}

/// Builds a file to run it unmarked. The inner error is the file's own, ready to print.
pub fn build_to_run<'a>(
    workshop: &'a Workshop,
    exercise: &Exercise,
    source: &Source,
    mode: Mode,
) -> Result<Result<Program<'a>, String>> {
    if !is_started(exercise, source) {
        return Ok(Err(format!(
            "{} is not started. Write your solution in {} first.",
            exercise.name, source.label
        )));
    }
    Ok(match workshop.build(source, exercise.problem.glue(), mode)? {
        Build::Ready(program) => Ok(program),
        Build::Rejected(message) => Err(message),
    })
}

impl Grader {
    pub(crate) fn new(workshop: Workshop, rubric: Rubric, seed: u64) -> Grader {
        Grader {
            workshop,
            rubric,
            seed,
            cache: None,
            suites: EXERCISES.iter().map(|_| OnceLock::new()).collect(),
        }
    }

    /// Keeps each result in `folder`, and reuses it while nothing that it depends on changes.
    pub fn cached_in(self, folder: PathBuf) -> Grader {
        Grader { cache: Some(Cache { folder }), ..self }
    }

    pub fn workshop(&self) -> &Workshop {
        &self.workshop
    }

    pub fn rubric(&self) -> Rubric {
        self.rubric
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether this file's result can be given without building it.
    pub fn knows(&self, exercise: &Exercise, source: &Source) -> bool {
        !is_started(exercise, source) || self.recall(exercise, source).is_some()
    }

    /// Builds and runs a template, so that a broken compiler is never taken for students' errors.
    pub fn prove_toolchain(&self) -> Result<()> {
        let exercise = EXERCISES[0];
        let template = Source::decode("the template", exercise.template.as_bytes());
        let trial =
            || match self.workshop.build(&template, exercise.problem.glue(), Mode::Counted)? {
                Build::Ready(program) => {
                    program.require_counter()?;
                    let input = exercise.problem.small_input(&mut fastrand::Rng::with_seed(0));
                    program.run_one(graded_job(exercise.problem, &input)).map(drop)
                }
                Build::Rejected(message) => bail!(message),
            };
        trial().context("even a template does not build and run here, so nothing was marked")
    }

    /// A fault of the grader's becomes a report too, so that it costs only this file.
    pub fn grade(&self, exercise: &Exercise, source: &Source) -> Report {
        if !is_started(exercise, source) {
            return self.unmarked(
                exercise,
                source,
                Verdict::NotStarted,
                format!("Open {} to begin.", source.label),
            );
        }
        if let Some(report) = self.recall(exercise, source) {
            return report;
        }
        let report = self.build_and_mark(exercise, source).unwrap_or_else(|error| {
            self.unmarked(exercise, source, Verdict::GraderError, format!("{error:#}"))
        });
        // What the clock or the machine decided may go otherwise next time.
        let is_final = !matches!(report.verdict, Verdict::GraderError | Verdict::OutOfTime)
            && report.message.as_deref() != Some(SLOW_COMPILE);
        if let Some(cache) = self.cache.as_ref().filter(|_| is_final) {
            cache.put(&self.key(exercise, source), &report);
        }
        report
    }

    fn recall(&self, exercise: &Exercise, source: &Source) -> Option<Report> {
        self.cache.as_ref()?.get(&self.key(exercise, source))
    }

    fn key(&self, exercise: &Exercise, source: &Source) -> String {
        let settings = format!(
            "{} {} {:?} {}",
            self.workshop.fingerprint(),
            self.seed,
            self.rubric,
            exercise.name
        );
        runner::digest(&[settings.as_bytes(), source.label.as_bytes(), source.text.as_bytes()])
    }

    fn suite(&self, exercise: &Exercise) -> &Suite {
        let index = EXERCISES.iter().position(|&other| other == exercise).unwrap_or(0);
        self.suites[index].get_or_init(|| exercise.suite(self.seed))
    }

    fn build_and_mark(&self, exercise: &Exercise, source: &Source) -> Result<Report> {
        let build = thread::scope(|scope| {
            // The oracle works while the compiler does.
            scope.spawn(|| self.suite(exercise));
            self.workshop.build(source, exercise.problem.glue(), Mode::Counted)
        })?;
        match build {
            Build::Ready(program) => self.mark(exercise, source, &program),
            Build::Rejected(message) => {
                Ok(self.unmarked(exercise, source, Verdict::CompileError, message))
            }
        }
    }

    fn mark(&self, exercise: &Exercise, source: &Source, program: &Program) -> Result<Report> {
        let (suite, problem) = (self.suite(exercise), exercise.problem);
        let mut session = Session::new(program, exercise);
        let [examples, correctness] = session.check_answers(suite)?;
        if let Err(error) = program.require_counter() {
            let message = format!("Only the answers were checked: {error}");
            let report = self.unmarked(exercise, source, Verdict::GraderError, message);
            return Ok(scored(report, [examples, correctness]));
        }

        // Each probe is its own group: its measures count even if it runs out of steps.
        let mut probes = Vec::new();
        let finding = if correctness.earned == 0 || session.is_halted() {
            Finding::unproven("not judged until a group of cases passes and every run ends")
        } else {
            let groups: Vec<_> = suite.probes.cases.chunks(1).collect();
            probes = run_groups(program, problem, &groups)?.concat();
            technique::examine(&Subject {
                workshop: &self.workshop,
                exercise,
                source,
                program,
                suite,
                probes: &probes,
            })?
        };
        let efficiency = session.check_efficiency(&suite.efficiency)?;
        let trials = session.trials;

        let mut report = Report {
            steps: trials.iter().chain(&probes).map(|trial| trial.outcome.usage.steps).sum(),
            budget_percent: trials
                .iter()
                .filter(|trial| trial.passed)
                .map(|trial| budget_percent(exercise, trial))
                .max()
                .unwrap_or(0),
            probe: probes.last().filter(|trial| trial.passed).map(|trial| Probe {
                steps: trial.outcome.usage.steps,
                stack_bytes: trial.outcome.usage.peak_stack,
            }),
            wrong_technique: finding.mistake.map(|mistake| mistake.id.to_owned()),
            message: None,
            ..self.unmarked(exercise, source, Verdict::WrongTechnique, String::new())
        };
        report = scored(
            report,
            [examples, correctness, efficiency, Share::whole(finding.passed, finding.evidence)],
        );

        let mut mistake = finding.mistake;
        if report.score == report.max {
            (report.verdict, mistake) = (Verdict::Accepted, None);
        } else if let Some(failed) = trials
            .iter()
            .filter(|trial| !trial.passed)
            .min_by_key(|trial| (!hit_backstop(trial), problem.size(&trial.case.input)))
        {
            let smallest = counterexample::shrink(program, problem, failed)?;
            let case_name = suite
                .named_cases()
                .find(|(_, case)| std::ptr::eq(*case, failed.case))
                .map(|(name, _)| name)
                .unwrap_or_default();
            report.counterexample = Some(counterexample::present(
                program,
                exercise,
                &source.label,
                &smallest,
                Origin { seed: self.seed, case_name },
            )?);
            report.verdict = verdict_of(&smallest.outcome);
            mistake = problem
                .diagnose(&trials)
                .or_else(|| general_mistake(&smallest.trial()))
                .or(mistake);
        }
        report.status = report.verdict.status();
        report.mistake = mistake.map(|mistake| Diagnosis {
            id: mistake.id.to_owned(),
            message: mistake.message.to_owned(),
        });
        Ok(report)
    }

    /// A report in which no check has run.
    fn unmarked(
        &self,
        exercise: &Exercise,
        source: &Source,
        verdict: Verdict,
        message: String,
    ) -> Report {
        let check = |(name, max): (&str, u32)| Check {
            name: name.to_owned(),
            passed: false,
            score: 0,
            max,
            message: "not run".to_owned(),
        };
        Report {
            name: exercise.name.to_owned(),
            status: verdict.status(),
            score: 0,
            max: self.rubric.total(),
            checks: self.rubric.checks().map(check).to_vec(),
            steps: 0,
            counterexample: None,
            mistake: None,
            verdict,
            file: source.label.clone(),
            message: Some(message),
            budget_percent: 0,
            probe: None,
            wrong_technique: None,
        }
    }
}

/// Fills in the first checks, in the rubric's order.
fn scored(mut report: Report, shares: impl IntoIterator<Item = Share>) -> Report {
    for (check, share) in report.checks.iter_mut().zip(shares) {
        (check.passed, check.score, check.message) =
            (share.earned == share.of, check.max * share.earned / share.of, share.message);
    }
    report.score = report.checks.iter().map(|check| check.score).sum();
    report
}
