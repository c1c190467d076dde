//! The one owner of a file's builds.
//!
//! An `Err` from here, or from a run of one of these programs, means that the machine failed.
//! Nothing may turn that into a result: it goes up to `Grader::grade`, and is a `grader-error`.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use anyhow::{Result, bail, ensure};
use problem::{Exercise, Grid};
use replay::Recorded;
use rewrite::recorder::Script;
use runner::{
    Allowance, Builder, Failure, Function, Job, Mode, Program, Rejection, Source, TIME_FOR_A_FILE,
    Usage,
};

/// The inner error is the file's own fault.
pub type Built = Result<Result<Program, Rejection>>;

/// It makes no build twice. The builds stay apart, as steps must be counted on untouched code.
pub struct Builds<'a> {
    builder: &'a Builder,
    pub exercise: &'a Exercise,
    pub source: &'a Source,
    /// By all that went into each.
    cache: Mutex<HashMap<String, Result<Program, Rejection>>>,
    /// By the text that is recorded. There is `None` for one that cannot be.
    recorded: Mutex<HashMap<String, Option<Arc<Recorded>>>>,
    /// For the file's own tests, which the student answers for.
    own_time: Arc<Allowance>,
    /// For all the runs that the grader adds.
    extra_time: Arc<Allowance>,
}

impl<'a> Builds<'a> {
    pub fn new(builder: &'a Builder, exercise: &'a Exercise, source: &'a Source) -> Builds<'a> {
        Builds {
            builder,
            exercise,
            source,
            cache: Mutex::default(),
            recorded: Mutex::default(),
            own_time: Arc::default(),
            extra_time: Arc::default(),
        }
    }

    /// The file as it is, with the step counter.
    pub fn counted(&self) -> Built {
        self.build(&self.source.text, Mode::Counted, &self.own_time)
    }

    /// The file as it is, for timing.
    pub fn optimised(&self) -> Built {
        self.build(&self.source.text, Mode::Optimised, &self.extra_time)
    }

    /// A copy that notes what it does, unless the file cannot have one.
    pub fn recorded(&self) -> Result<Option<Arc<Recorded>>> {
        self.recorded_copy(&self.source.text)
    }

    /// The same for a changed copy of the file.
    pub(crate) fn recorded_copy(&self, text: &str) -> Result<Option<Arc<Recorded>>> {
        if let Some(recorded) = lock(&self.recorded).get(text) {
            return Ok(recorded.clone());
        }
        let mut recorded = None;
        // A detail's note can upset the compiler's guess at a type.
        for has_details in [true, false] {
            let Some(script) = Script::of(text, has_details) else { break };
            if let Ok(program) = self.rewritten(&script.text)? {
                recorded = Some(Arc::new(Recorded::new(self.exercise.problem, script, program)));
                break;
            }
        }
        lock(&self.recorded).insert(text.to_owned(), recorded.clone());
        Ok(recorded)
    }

    /// A changed copy of the file, with the step counter.
    pub(crate) fn copy(&self, text: &str) -> Built {
        let built = self.build(text, Mode::Counted, &self.extra_time)?;
        if let Ok(program) = &built {
            program.require_counter()?;
        }
        Ok(built)
    }

    /// A copy with notes or switches written into it.
    pub(crate) fn rewritten(&self, text: &str) -> Built {
        self.build(text, Mode::Rewritten, &self.extra_time)
    }

    /// Runs the file, or a copy that has been built, with some of its functions watched.
    pub(crate) fn watch(
        &self,
        text: &str,
        nested: &[&Function],
        tallied: &[&Function],
        inputs: &[&Grid],
    ) -> Result<Vec<Usage>> {
        let Ok(program) = self.build(text, Mode::Watched { nested, tallied }, &self.extra_time)?
        else {
            bail!("the file built once, but not a second time; try again");
        };
        let jobs: Vec<Job> = inputs.iter().map(|input| self.exercise.problem.job(input)).collect();
        let mut usages = Vec::new();
        while usages.len() < jobs.len() {
            for outcome in program.run(&jobs[usages.len()..])? {
                // Its counts are lost, and a count of 0 would be a pass.
                ensure!(
                    outcome.result != Err(Failure::Time),
                    "the run that shows the file's method ran out of time; try again"
                );
                usages.push(outcome.usage);
            }
        }
        Ok(usages)
    }

    pub(crate) fn is_confined(&self) -> bool {
        self.builder.is_confined()
    }

    /// Until this is called, runs have no limit on their time together.
    pub(crate) fn start_the_clock(&self) {
        self.own_time.set(TIME_FOR_A_FILE);
        self.extra_time.set(TIME_FOR_A_FILE);
    }

    /// Whether a build or a run was stopped for its time, which another machine might not repeat.
    pub(crate) fn met_the_clock(&self) -> bool {
        self.own_time.was_overrun() || self.extra_time.was_overrun()
    }

    fn build(&self, text: &str, mode: Mode, time: &Arc<Allowance>) -> Built {
        let recipe = format!("{mode:?} {text}");
        let cached = lock(&self.cache).get(&recipe).cloned();
        let built = match cached {
            Some(built) => built,
            None => {
                let source = Source { label: self.source.label.clone(), text: text.to_owned() };
                let built = self.builder.compile(&source, &self.exercise.problem.glue(), mode)?;
                lock(&self.cache).insert(recipe, built.clone());
                built
            }
        };
        if let Err(Rejection::Slow) = built {
            time.note_overrun();
        }
        Ok(built.map(|program| program.within(time)))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("a panic ends the marking of this file")
}
