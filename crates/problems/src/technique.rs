//! The method that an exercise asks for, and the method that a solution was found to use.

use crate::Mistake;

/// What the `technique` check demands, and what it needs of the suite's probes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    /// The recursion does the work. Probes: a narrow input, then a wide one.
    Recursion,
    /// Nothing recurses. Probes: a small input first and a large one last.
    NoRecursion,
    /// As `NoRecursion`, and no priority queue.
    NoRecursionOrPriorityQueue,
    /// The work grows with the answer. Probes: runs of three, whose answers grow threefold.
    WalksEachPath,
}

/// Which method a solution uses.
#[derive(Clone, Debug)]
pub struct TechniqueResult {
    pub evidence: String,
    /// How it differs from the method taught. With any difference, it loses `technique`.
    pub departure: Option<Mistake>,
    /// Whether it does without the exercise's idea, which a rubric may cap.
    pub misses_idea: bool,
    /// Whether that difference is why it goes over the step limit on large inputs.
    pub is_slow: bool,
    /// A doubt that nothing proves, and that therefore costs nothing.
    pub suspicion: Option<String>,
}

impl TechniqueResult {
    pub(crate) fn taught(evidence: String) -> TechniqueResult {
        TechniqueResult {
            evidence,
            departure: None,
            misses_idea: false,
            is_slow: false,
            suspicion: None,
        }
    }

    /// Another method, with the same idea in it.
    pub(crate) fn similar_method(mistake: Mistake, evidence: String) -> TechniqueResult {
        TechniqueResult { departure: Some(mistake), ..TechniqueResult::taught(evidence) }
    }

    pub(crate) fn without_idea(mistake: Mistake, evidence: String) -> TechniqueResult {
        TechniqueResult { misses_idea: true, ..TechniqueResult::similar_method(mistake, evidence) }
    }

    pub(crate) fn unproven(doubt: &str) -> TechniqueResult {
        TechniqueResult {
            suspicion: Some(format!("`technique` is given without proof: {doubt}")),
            ..TechniqueResult::taught(format!("given without proof: {doubt}"))
        }
    }
}
