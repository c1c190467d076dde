//! Which changes get a run past the place where it stops, whether or not its answer is then right.

use std::cmp::Reverse;

use anyhow::Result;
use problem::CaseResult;
use rewrite::mender::Candidate;

use super::Tools;

/// So many changes are tried on the smallest case, the most promising first.
const MOST_TRIED: usize = 600;
/// So many of those go on to a few more cases.
const MOST_KEPT: usize = 40;
const MOST_DISTANCE: u32 = 8;
const MORE_CASES: usize = 4;

struct Progress {
    candidate: Candidate,
    right_answers: usize,
    stops: usize,
    steps: u64,
}

impl Tools<'_, '_> {
    /// The most promising first. The changes in `made` are in every run.
    pub fn further(&self, made: &[Candidate], stop_line: Option<u32>) -> Result<Vec<Candidate>> {
        let (tester, changes) = (&self.tester, &self.tester.changes);
        let distance =
            |it: Candidate| stop_line.map_or(0, |line| line.abs_diff(changes.line_of(it)));
        let mut candidates = changes.candidates();
        candidates.retain(|&it| !changes.switches_off(it));
        // A line further away must be a likelier slip.
        let promise = |it: Candidate| {
            Reverse(i64::from(it.likelihood()) - 3 * i64::from(distance(it).min(MOST_DISTANCE)))
        };
        candidates.sort_by_cached_key(|&it| promise(it));
        let start = |&candidate| Progress { candidate, right_answers: 0, stops: 0, steps: 0 };
        let mut all = Vec::from_iter(candidates.iter().take(MOST_TRIED).map(start));

        let gap = self.goal.sample.len().div_ceil(MORE_CASES + 1);
        let mut has_stopped = false;
        for test in self.goal.sample.iter().step_by(gap) {
            let Some(before) = tester.endings(&[made.to_vec()], test)?.pop() else { break };
            let sets = Vec::from_iter(all.iter().map(|it| [made, &[it.candidate]].concat()));
            let endings = tester.endings(&sets, test)?;
            all.truncate(endings.len());
            let is_stop = matches!(before.result, CaseResult::Crashed | CaseResult::Stopped);
            let mut kept = Vec::new();
            for (mut progress, ending) in all.into_iter().zip(endings) {
                progress.right_answers +=
                    usize::from(matches!(ending.result, CaseResult::Right | CaseResult::HalfRight));
                progress.stops +=
                    usize::from(matches!(ending.result, CaseResult::Crashed | CaseResult::Stopped));
                progress.steps += ending.steps;
                let is_no_further = ending.result == CaseResult::Crashed
                    && before.result == CaseResult::Crashed
                    && ending.steps <= before.steps;
                if !is_stop
                    || (ending.result, ending.line) != (before.result, before.line)
                        && !is_no_further
                {
                    kept.push(progress);
                }
            }
            all = kept;
            has_stopped |= is_stop;
            if is_stop {
                all.sort_by_key(|it| (Reverse(it.right_answers), it.stops));
                all.truncate(MOST_KEPT);
            }
        }
        // The easiest way not to crash is to do nothing.
        let mut steps = Vec::from_iter(all.iter().filter(|it| it.stops == 0).map(|it| it.steps));
        steps.sort_unstable();
        let usual_steps = steps.get(steps.len() * 3 / 4).copied().unwrap_or(0);
        all.sort_by_cached_key(|it| {
            (it.steps * 3 < usual_steps, Reverse(it.right_answers), it.stops, promise(it.candidate))
        });
        Ok(all.iter().filter(|_| has_stopped).map(|it| it.candidate).collect())
    }
}
