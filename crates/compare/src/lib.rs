//! Measures a recursive solution against a non-recursive one.
//!
//! What is compared, and on which sizes, is a problem's [`Contest`].

mod conclusions;
mod contender;
mod fit;
mod line;
mod measure;
mod render;

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result};
use grader::{Grader, Report};
use problems::replay::{Contest, Size};
use problems::{Case, EXERCISES, Exercise};
use runner::{Builder, Source};

use contender::Contender;
use fit::Growth;
use line::{Line, Role};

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
    rec: Line,
    iter: Line,
    no_memo: Option<Line>,
    /// The least width at which the recursive solution overflows an ordinary stack.
    overflow_cols: Option<usize>,
    shows_sources: bool,
}

/// The contest that an exercise's problem has, if any.
pub fn contest_of(exercise: &Exercise) -> Option<Contest> {
    exercise.problem.lesson()?.contest()
}

impl Comparison {
    /// Marks the two files, and measures them. The inner error is a file's own, such as a compile
    /// error. `progress` is told how much is done, out of how much.
    pub fn of(
        contest: Contest,
        grader: &Grader,
        sources: Sources,
        progress: impl Fn(usize, usize) + Sync,
    ) -> Result<Result<Comparison, String>> {
        let mark = |exercise: &Exercise, source: &Source| Some(grader.grade(exercise, source));
        Comparison::hold(contest, grader.builder(), sources, mark, progress)
    }

    /// As [`Comparison::of`] for the course's first contest, but without marks.
    pub fn measure(
        builder: &Builder,
        sources: Sources,
        progress: impl Fn(usize, usize) + Sync,
    ) -> Result<Result<Comparison, String>> {
        let contest = EXERCISES.iter().find_map(|exercise| contest_of(exercise));
        let contest = contest.context("no problem has solutions to compare")?;
        Comparison::hold(contest, builder, sources, |_, _| None, progress)
    }

    fn hold(
        contest: Contest,
        builder: &Builder,
        Sources { rec, iter, no_memo }: Sources,
        mark: impl Fn(&Exercise, &Source) -> Option<Report> + Sync,
        progress: impl Fn(usize, usize) + Sync,
    ) -> Result<Result<Comparison, String>> {
        let mut files = vec![(Role::Rec, rec), (Role::Iter, iter)];
        files.extend(no_memo.map(|source| (Role::NoMemo, source)));
        let sizes = [&contest.widening[..], &contest.heightening].concat();
        let problem = contest.recursive.exercise.problem;
        let cases: Vec<Case> =
            sizes.iter().map(|&size| Case::new(problem, (contest.input)(size))).collect();

        let built = grader::parallel_map(&files, grader::cores(), |(role, source)| {
            Contender::build(builder, *role, role.entrant(&contest).exercise, source)
        });
        let contenders = match built.into_iter().collect::<Result<Result<Vec<_>, _>>>()? {
            Ok(contenders) => contenders,
            Err(message) => return Ok(Err(message)),
        };

        let (done, total) = (AtomicUsize::new(0), contenders.len() * (cases.len() + 1));
        let tick = || progress(done.fetch_add(1, Ordering::Relaxed) + 1, total);
        let shown = grader::parallel_map(&contenders, grader::cores(), |contender| {
            let shown = match contender.role {
                Role::NoMemo => Ok((None, None)),
                Role::Rec | Role::Iter => {
                    let report = mark(contender.exercise, contender.source);
                    let replay = contender.replay(builder, &contest, report.as_ref());
                    replay.map(|replay| (report, Some(replay)))
                }
            };
            tick();
            shown
        });

        let mut lines = Vec::new();
        // One at a time, so that no run disturbs another's timing.
        for (contender, shown) in contenders.iter().zip(shown) {
            let (report, replay) = shown?;
            let measures = contender.climb(&cases, tick)?;
            lines.push(Line {
                role: contender.role,
                method: contender.role.entrant(&contest).method,
                source: contender.source.clone(),
                growth: Growth::fit(&contest.widening, &contest.heightening, &measures),
                measures,
                report,
                replay,
            });
        }
        let mut lines = lines.into_iter();
        let rec = lines.next().expect("a recursive file is given");
        let iter = lines.next().expect("a non-recursive file is given");
        let overflow_cols = match contest.overflow_rows {
            Some(rows) if rec.growth.stack_grows() => {
                contenders[0].overflow_cols(&contest, rows)?
            }
            _ => None,
        };
        let no_memo = lines.next();
        Ok(Ok(Comparison {
            contest,
            sizes,
            rec,
            iter,
            no_memo,
            overflow_cols,
            shows_sources: true,
        }))
    }

    /// Whether both solutions were right at every size, and lost no marks.
    pub fn is_clean(&self) -> bool {
        self.rec.is_clean() && self.iter.is_clean()
    }

    /// Leaves the solutions' text out of the page.
    pub fn hide_sources(&mut self) {
        self.shows_sources = false;
        for shown in [&mut self.rec.replay, &mut self.iter.replay].into_iter().flatten() {
            shown.replay.hide_source();
            if let Some(usual) = &mut shown.usual {
                usual.hide_source();
            }
        }
    }

    fn lines(&self) -> impl Iterator<Item = &Line> {
        [&self.rec, &self.iter].into_iter().chain(&self.no_memo)
    }

    fn looks_swapped(&self) -> bool {
        self.rec.is_miscast() && self.iter.is_miscast()
    }

    /// Only an answer's first number is compared: what follows may differ on a tie.
    fn agrees_at(&self, index: usize) -> bool {
        let [rec, iter] = [&self.rec, &self.iter].map(|line| line.measures[index].cost);
        rec.is_some() && rec == iter
    }
}
