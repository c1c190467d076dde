//! Measures a recursive solution against a non-recursive one.
//!
//! What is compared, and on which sizes, is a problem's [`Contest`].

mod conclusions;
mod fit;
mod measure;
mod programs;
mod render;
mod solution;

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use grader::{Builds, Grader, cores, parallel_map};
use problem::Case;
use problem::replay::{Contest, Size};
use runner::{Rejection, Source};

use fit::Growth;
use programs::Programs;
use solution::{Role, Solution};

/// The files to compare.
pub struct Sources {
    pub rec: Source,
    pub iter: Source,
    /// Plain recursion, to show what the memo saves.
    pub no_memo: Option<Source>,
}

pub struct Comparison {
    contest: Contest,
    /// The widening ones, and then the heightening ones.
    sizes: Vec<Size>,
    rec: Solution,
    iter: Solution,
    no_memo: Option<Solution>,
    /// The least width at which the recursive solution overflows an ordinary stack.
    overflow_cols: Option<usize>,
}

impl Comparison {
    /// Marks the two files, and measures them. The inner error is a file's own, such as a compile
    /// error. `progress` is told how much is done, out of how much.
    pub fn of(
        contest: Contest,
        grader: &Grader,
        Sources { rec, iter, no_memo }: Sources,
        progress: impl Fn(usize, usize) + Sync,
    ) -> Result<Result<Comparison, Rejection>> {
        let mut solutions = vec![
            Solution::new(Role::Rec, rec, &contest),
            Solution::new(Role::Iter, iter, &contest),
        ];
        solutions.extend(no_memo.map(|source| Solution::new(Role::NoMemo, source, &contest)));
        let sizes = [&contest.widening[..], &contest.heightening].concat();
        let problem = contest.recursive.exercise.problem;
        let cases: Vec<Case> =
            sizes.iter().map(|&size| Case::new(problem, (contest.input)(size))).collect();

        let files =
            Vec::from_iter(solutions.iter().map(|it| (it.entrant.exercise, it.source.clone())));
        let build =
            |(exercise, source)| Programs::of(Builds::new(grader.builder(), exercise, source));
        let mut builds = Vec::new();
        for built in parallel_map(&files, cores(), |(exercise, source)| build((*exercise, source)))
        {
            match built? {
                Ok(built) => builds.push(built),
                Err(rejection) => return Ok(Err(rejection)),
            }
        }

        let (done, total) = (AtomicUsize::new(0), solutions.len() * (cases.len() + 1));
        let tick = || progress(done.fetch_add(1, Ordering::Relaxed) + 1, total);
        let pairs: Vec<_> = solutions.iter().zip(&builds).collect();
        let shown = parallel_map(&pairs, cores(), |(solution, builds)| -> Result<_> {
            let (mut report, mut replay) = (None, None);
            if solution.role != Role::NoMemo {
                report = Some(grader.grade(solution.entrant.exercise, &solution.source));
                replay = Some(builds.replay(&contest, report.as_ref())?);
            }
            tick();
            Ok((report, replay))
        });

        // One at a time, so that no run disturbs another's timing.
        for ((solution, builds), shown) in solutions.iter_mut().zip(&builds).zip(shown) {
            (solution.report, solution.replay) = shown?;
            solution.measures = builds.measure_all(solution.role, &cases, tick)?;
            solution.growth =
                Growth::fit(&contest.widening, &contest.heightening, &solution.measures);
        }

        let mut solutions = solutions.into_iter();
        let rec = solutions.next().expect("a recursive file is given");
        let iter = solutions.next().expect("a non-recursive file is given");
        let no_memo = solutions.next();
        let overflow_cols = match contest.overflow_rows {
            Some(rows) if rec.growth.stack_grows() => builds[0].overflow_cols(&contest, rows)?,
            _ => None,
        };
        Ok(Ok(Comparison { contest, sizes, rec, iter, no_memo, overflow_cols }))
    }

    /// Whether both solutions were right at every size, and lost no marks.
    pub fn is_clean(&self) -> bool {
        self.rec.is_clean() && self.iter.is_clean()
    }

    /// Leaves the text of these solutions out of the page.
    pub fn hide_sources(&mut self, is_secret: impl Fn(&Source) -> bool) {
        for solution in [&mut self.rec, &mut self.iter].into_iter().chain(&mut self.no_memo) {
            if is_secret(&solution.source) {
                solution.hide_source();
            }
        }
    }

    fn solutions(&self) -> impl Iterator<Item = &Solution> {
        [&self.rec, &self.iter].into_iter().chain(&self.no_memo)
    }

    fn looks_swapped(&self) -> bool {
        self.rec.is_the_other_kind() && self.iter.is_the_other_kind()
    }

    /// Only an answer's first number is compared: what follows may differ on a tie.
    fn agrees_at(&self, index: usize) -> bool {
        let [rec, iter] = [&self.rec, &self.iter].map(|solution| solution.measures[index].cost);
        rec.is_some() && rec == iter
    }
}
