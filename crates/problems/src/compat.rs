//! What only an earlier release needs.

pub use crate::{
    CaseKind as Kind, CaseResult as Standing, FailureGroup as Sign, FailureTest as Shows,
    RatedTrial as Judged, TechniqueResult as Finding, WorkingSolution as Subject,
    rate_trials as judge,
};

pub mod replay {
    pub use crate::table::{TableEntry as Entry, TableError as Finding};
}

use crate::{Mistake, Problem, Trial};

/// The answer to [`Problem::diagnose`], which the grader itself no longer asks these problems.
pub(crate) fn first_mistake(problem: &dyn Problem, trials: &[Trial]) -> Option<Mistake> {
    problem.mistakes(&crate::rate_trials(problem, trials)).first().map(|group| group.mistake)
}
