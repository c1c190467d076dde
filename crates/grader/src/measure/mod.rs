//! Step 2: runs the cases, and notes what happened. No points are given here.

mod answers;
pub mod technique;
pub mod trials;

use anyhow::Result;
use problems::Trial;

use crate::Probe;
use crate::grade::Attempt;
use crate::score::{Share, Shares};
use answers::{Session, budget_percent};
use technique::{Finding, Subject};

pub struct Measures<'a> {
    pub shares: Shares,
    pub finding: Finding,
    pub trials: Vec<Trial<'a>>,
    pub steps: u64,
    pub budget_percent: u64,
    pub probe: Option<Probe>,
}

pub fn measure<'a>(attempt: &Attempt<'a>) -> Result<Measures<'a>> {
    let Attempt { workshop, exercise, source, program, suite } = *attempt;
    let mut session = Session::new(program, exercise);
    let [examples, correctness] = session.check_answers(suite)?;

    let mut probes = Vec::new();
    let (finding, efficiency);
    if program.require_counter().is_err() {
        (finding, efficiency) =
            (Finding::unproven("not run"), Share::whole(false, "not run".to_owned()));
    } else {
        finding = if correctness.earned == 0 || session.is_halted() {
            Finding::unproven("not judged until a group of cases passes and every run ends")
        } else {
            // Each probe is its own group: its measures count even if it runs out of steps.
            let groups: Vec<_> = suite.probes.cases.chunks(1).collect();
            probes = trials::run_groups(program, exercise.problem, &groups)?.concat();
            technique::examine(&Subject {
                workshop,
                exercise,
                source,
                program,
                suite,
                probes: &probes,
            })?
        };
        efficiency = session.check_efficiency(&suite.efficiency)?;
    }

    let technique = Share::whole(finding.passed, finding.evidence.clone());
    let trials = session.trials;
    let passed = trials.iter().filter(|trial| trial.passed);
    Ok(Measures {
        shares: Shares { examples, correctness, efficiency, technique },
        finding,
        steps: trials.iter().chain(&probes).map(|trial| trial.outcome.usage.steps).sum(),
        budget_percent: passed.map(|trial| budget_percent(exercise, trial)).max().unwrap_or(0),
        probe: probes.last().filter(|trial| trial.passed).map(|trial| Probe {
            steps: trial.outcome.usage.steps,
            stack_bytes: trial.outcome.usage.peak_stack,
            heap_bytes: trial.outcome.usage.peak_heap,
        }),
        trials,
    })
}
