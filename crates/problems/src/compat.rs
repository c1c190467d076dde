//! What only an earlier release needs.

use crate::{Mistake, Problem, Trial};

/// The answer to [`Problem::diagnose`], which the grader itself no longer asks these problems.
pub(crate) fn first_mistake(problem: &dyn Problem, trials: &[Trial]) -> Option<Mistake> {
    problem.mistakes(&crate::judge(problem, trials)).first().map(|sign| sign.mistake)
}
