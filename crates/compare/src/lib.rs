//! Measures a recursive cylinder solution against a non-recursive one.

mod conclusions;
mod fit;
mod measure;
mod render;

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use fastrand::Rng;
use grader::Replay;
use problems::{CYLINDER_ITER, CYLINDER_REC, Case, Exercise, random_cylinder};
use runner::{Source, Workshop};

use fit::Growth;
use measure::{Contender, Measure};

/// First wider grids, then taller ones, so that both kinds of growth can be fitted.
const WIDTHS: [usize; 11] = [4, 6, 8, 10, 20, 50, 100, 200, 500, 1_000, 2_000];
const BASE_ROWS: usize = 10;
const HEIGHTS: [usize; 2] = [30, 100];
const BASE_COLS: usize = 100;
const TRACED_SIZE: (usize, usize) = (5, 8);

/// The files to compare.
pub struct Sources {
    pub rec: Source,
    pub iter: Source,
    /// Plain recursion, to show what the memo saves.
    pub no_memo: Option<Source>,
}

pub struct Comparison {
    /// Rows and columns.
    sizes: Vec<(usize, usize)>,
    /// The recursive solution, the non-recursive one, and perhaps the one without a memo.
    lines: Vec<Line>,
    /// The least width at which the recursive solution overflows an ordinary stack.
    overflow_cols: Option<usize>,
    replays: Vec<Replay>,
}

/// One solution, measured at each size.
struct Line {
    role: Role,
    source: Source,
    measures: Vec<Measure>,
    growth: Growth,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Rec,
    Iter,
    NoMemo,
}

impl Role {
    fn key(self) -> &'static str {
        ["rec", "iter", "no_memo"][self as usize]
    }

    fn title(self) -> &'static str {
        ["Recursive", "Non-recursive", "Recursive, no memo"][self as usize]
    }

    fn exercise(self) -> &'static Exercise {
        if self == Role::Iter { &CYLINDER_ITER } else { &CYLINDER_REC }
    }
}

impl Comparison {
    /// The inner error is a file's own, such as a compile error. `progress` is told how much is
    /// done, out of how much.
    pub fn measure(
        workshop: &Workshop,
        Sources { rec, iter, no_memo }: Sources,
        progress: impl Fn(usize, usize) + Sync,
    ) -> Result<Result<Comparison, String>> {
        let mut entrants = vec![(Role::Rec, rec), (Role::Iter, iter)];
        entrants.extend(no_memo.map(|source| (Role::NoMemo, source)));
        let wider = WIDTHS.into_iter().map(|cols| (BASE_ROWS, cols));
        let sizes: Vec<_> = wider.chain(HEIGHTS.map(|rows| (rows, BASE_COLS))).collect();
        let grid = |(rows, cols)| random_cylinder(&mut Rng::with_seed(0), rows, cols, 1..=9);
        let cases: Vec<Case> =
            sizes.iter().map(|&size| Case::new(CYLINDER_REC.problem, grid(size))).collect();

        let built = grader::parallel_map(&entrants, grader::cores(), |(role, source)| {
            Contender::build(workshop, *role, source)
        });
        let contenders = match built.into_iter().collect::<Result<Result<Vec<_>, _>>>()? {
            Ok(contenders) => contenders,
            Err(message) => return Ok(Err(message)),
        };

        let (done, total) = (AtomicUsize::new(0), contenders.len() * cases.len() + 1);
        let tick = || progress(done.fetch_add(1, Ordering::Relaxed) + 1, total);
        let mut lines = Vec::new();
        // One at a time, so that no run disturbs another's timing.
        for (contender, (role, source)) in contenders.iter().zip(&entrants) {
            let measures = contender.climb(&cases, tick)?;
            let growth = Growth::fit(&sizes, &measures);
            lines.push(Line { role: *role, source: source.clone(), measures, growth });
        }
        let overflow_cols =
            if lines[0].growth.stack_grows() { contenders[0].overflow_cols()? } else { None };
        let replays = contenders[..2].iter().map(|contender| contender.replay(&grid(TRACED_SIZE)));
        let replays = replays.collect::<Result<_>>()?;
        tick();
        Ok(Ok(Comparison { sizes, lines, overflow_cols, replays }))
    }

    /// Whether both solutions were right at every size.
    pub fn is_clean(&self) -> bool {
        self.lines[..2].iter().flat_map(|line| &line.measures).all(Measure::is_ok)
    }

    /// Routes may differ on a tie, so the costs are compared.
    fn agrees_at(&self, index: usize) -> bool {
        let [rec, iter] = [0, 1].map(|line| self.lines[line].measures[index].cost);
        rec.is_some() && rec == iter
    }
}
