//! Which failures count. A mistake is charged once, where it first shows.

use std::collections::{HashMap, HashSet};

use runner::Failure;

use crate::{Grid, Kind, Problem, Trial};

/// With wrong answers about, a few more are half right by accident. Their second part counts as
/// a mistake of its own only if it fails on one in this many.
const ACCIDENT_ONE_IN: usize = 4;

/// How a solution did on one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Standing {
    Right,
    /// The main answer is right, and its second part is not.
    HalfRight,
    Wrong,
    /// It panicked, or ended the process.
    Crashed,
    /// It passed a limit.
    Stopped,
}

/// A trial, seen beside all the others.
#[derive(Clone, Copy, Debug)]
pub struct Judged<'a> {
    pub trial: &'a Trial<'a>,
    pub standing: Standing,
    /// Whether it failed in a way that no simpler case accounts for.
    pub is_charged: bool,
}

impl Standing {
    pub fn of(problem: &dyn Problem, trial: &Trial) -> Standing {
        match &trial.outcome.result {
            Ok(_) if trial.passed => Standing::Right,
            Ok(answer) if problem.is_half_right(trial.case, answer) => Standing::HalfRight,
            Ok(_) => Standing::Wrong,
            Err(Failure::Panic { .. } | Failure::Exit) => Standing::Crashed,
            Err(_) => Standing::Stopped,
        }
    }

    /// Whether to fail so on a simpler case accounts for the `later` failure.
    fn accounts_for(self, later: Standing) -> bool {
        self == later || self == Standing::Crashed && later == Standing::Wrong
    }
}

/// The trials must come in the suite's order, which has the simpler cases first.
pub fn judge<'a>(problem: &dyn Problem, trials: &'a [Trial<'a>]) -> Vec<Judged<'a>> {
    let standings: Vec<Standing> =
        trials.iter().map(|trial| Standing::of(problem, trial)).collect();
    let halves_count = !halves_are_accidents(trials, &standings);

    let mut by_input: HashMap<&Grid, Standing> = HashMap::new();
    let mut charges: HashSet<(u8, Standing)> = HashSet::new();
    let mut judged = Vec::new();
    for (trial, standing) in trials.iter().zip(standings) {
        let kind = trial.case.kind();
        let is_accounted_for = match kind {
            Kind::Ordinary | Kind::Telling => standing == Standing::HalfRight && !halves_count,
            Kind::Twin(plain) => by_input.get(plain).is_none_or(|&twin| {
                twin.accounts_for(standing)
                    || twin != Standing::Right && standing == Standing::HalfRight
            }),
            // Steps are judged apart from answers.
            Kind::Large | Kind::Extreme if standing == Standing::Stopped => false,
            // Large cases are random, so a slip in the answers leaves one half right now and then.
            Kind::Large | Kind::Extreme
                if standing == Standing::HalfRight
                    && charges.contains(&(Kind::Ordinary.rank(), Standing::Wrong)) =>
            {
                true
            }
            Kind::Awkward | Kind::Large | Kind::Extreme => charges
                .iter()
                .any(|&(rank, earlier)| rank < kind.rank() && earlier.accounts_for(standing)),
        };
        let is_charged = standing != Standing::Right && !is_accounted_for;
        if is_charged {
            charges.insert((kind.rank(), standing));
        }
        if !kind.is_large() {
            by_input.insert(&trial.case.input, standing);
        }
        judged.push(Judged { trial, standing, is_charged });
    }
    judged
}

fn halves_are_accidents(trials: &[Trial], standings: &[Standing]) -> bool {
    let count = |wanted: Standing| {
        let ordinary =
            trials.iter().zip(standings).filter(|(trial, _)| trial.case.kind().is_ordinary());
        ordinary.filter(|(_, standing)| **standing == wanted).count()
    };
    let halves = count(Standing::HalfRight);
    count(Standing::Wrong) > 0 && halves * ACCIDENT_ONE_IN < halves + count(Standing::Right)
}
