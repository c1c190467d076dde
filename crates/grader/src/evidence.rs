//! All that is known of a file once it has been run. The mark and the report follow from this alone.

use problem::{Exercise, Mistake};
use runner::{Source, Warning};

use crate::diagnose::FailingInput;
use crate::measure::Measures;
use crate::pieces::Reading;
use crate::slip::Slip;

pub struct Evidence<'a> {
    pub exercise: &'a Exercise,
    pub source: &'a Source,
    pub warnings: Vec<Warning>,
    /// Whether it can use files, other programs or the network.
    pub reaches_outside: bool,
    pub is_confined: bool,
    /// Why the compiler would not count steps, if it would not.
    pub counter_fault: Option<String>,
    pub measures: Measures<'a>,
    pub slip: Option<Slip<'a>>,
    /// A file that passes is not recorded.
    pub reading: Option<Reading>,
    /// The pieces of a template that an instructor wrote. They are not the student's work.
    pub lent: Option<Reading>,
    /// Whether any of its functions can call itself.
    pub recurses: bool,
    /// What the grader could not look at.
    pub blind_spot: Option<&'static str>,
    /// The most basic comes first.
    pub failures: Vec<ShownFailure>,
    /// Whether the slip is proved to cause the first of them.
    pub is_slip_first: bool,
    /// What the file prints on that one.
    pub printed: String,
}

/// A mistake, and an input that shows it.
pub struct ShownFailure {
    pub mistake: Mistake,
    pub failing: FailingInput,
}

impl<'a> Evidence<'a> {
    /// With nothing but the answers.
    pub fn new(exercise: &'a Exercise, source: &'a Source, measures: Measures<'a>) -> Evidence<'a> {
        Evidence {
            exercise,
            source,
            measures,
            warnings: Vec::new(),
            reaches_outside: false,
            is_confined: false,
            counter_fault: None,
            slip: None,
            reading: None,
            lent: None,
            recurses: false,
            blind_spot: None,
            failures: Vec::new(),
            is_slip_first: false,
            printed: String::new(),
        }
    }

    pub fn has_failed(&self) -> bool {
        self.measures.trials.iter().any(|trial| !trial.passed)
    }

    /// The sandbox may then be the cause of its failures.
    pub fn may_be_hindered(&self) -> bool {
        self.reaches_outside && self.is_confined && self.has_failed()
    }
}
