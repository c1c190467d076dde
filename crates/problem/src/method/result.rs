//! The method that a solution was found to use.

use crate::Mistake;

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
    /// Whether the difference is a flaw in the method taught, which loses only a part of `technique`.
    pub is_flaw: bool,

    /// A doubt that nothing proves, and that therefore costs nothing.
    pub suspicion: Option<String>,
}

impl TechniqueResult {
    pub fn taught(evidence: String) -> TechniqueResult {
        TechniqueResult {
            evidence,
            departure: None,
            misses_idea: false,
            is_slow: false,
            is_flaw: false,

            suspicion: None,
        }
    }

    /// Another method, with the same idea in it.
    pub fn similar_method(mistake: Mistake, evidence: String) -> TechniqueResult {
        TechniqueResult { departure: Some(mistake), ..TechniqueResult::taught(evidence) }
    }

    pub fn without_idea(mistake: Mistake, evidence: String) -> TechniqueResult {
        TechniqueResult { misses_idea: true, ..TechniqueResult::similar_method(mistake, evidence) }
    }

    pub fn unproven(doubt: &str) -> TechniqueResult {
        TechniqueResult {
            suspicion: Some(format!("`technique` is given without proof: {doubt}")),
            ..TechniqueResult::taught(format!("given without proof: {doubt}"))
        }
    }
}
