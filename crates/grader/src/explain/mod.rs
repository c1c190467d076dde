//! Step 4: says why marks were lost.

mod counterexample;
pub mod failure;
mod mistakes;
mod shrink;

use anyhow::Result;
use problems::Mistake;

use crate::grade::Attempt;
use crate::measure::Measures;
use crate::measure::trials::hit_backstop;
use crate::{Counterexample, Verdict, verdict_of};
use counterexample::Origin;

pub struct Explanation {
    pub verdict: Verdict,
    pub mistake: Option<Mistake>,
    pub counterexample: Option<Counterexample>,
}

impl Explanation {
    pub const ACCEPTED: Explanation =
        Explanation { verdict: Verdict::Accepted, mistake: None, counterexample: None };
}

pub fn explain(
    attempt: &Attempt,
    measures: &Measures,
    seed: Option<u64>,
    flags: &str,
) -> Result<Explanation> {
    let Attempt { exercise, source, program, suite, .. } = *attempt;
    let problem = exercise.problem;
    let failures = measures.trials.iter().filter(|trial| !trial.passed);
    let Some(failed) =
        failures.min_by_key(|trial| (!hit_backstop(trial), problem.size(&trial.case.input)))
    else {
        let mistake = measures.finding.mistake;
        return Ok(Explanation { verdict: Verdict::WrongTechnique, mistake, counterexample: None });
    };

    let smallest = shrink::shrink(program, problem, failed)?;
    let (case_name, _) = suite
        .named_cases()
        .find(|(_, case)| std::ptr::eq(*case, failed.case))
        .expect("a trial is of one of the suite's cases");
    let origin = Origin { seed, case_name, flags: flags.to_owned() };
    Ok(Explanation {
        verdict: verdict_of(&smallest.outcome),
        mistake: problem
            .diagnose(&measures.trials)
            .or_else(|| mistakes::general_mistake(&smallest.trial()))
            .or(measures.finding.mistake),
        counterexample: Some(counterexample::present(
            program,
            exercise,
            &source.label,
            &smallest,
            origin,
        )?),
    })
}
