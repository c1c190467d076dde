//! Step 3: turns what was measured into points. It runs nothing.

use crate::{Check, Rubric};

/// The part of a check's points that is earned, and why.
pub struct Share {
    pub earned: u32,
    pub of: u32,
    pub message: String,
}

pub struct Shares {
    pub examples: Share,
    pub correctness: Share,
    pub efficiency: Share,
    pub technique: Share,
}

pub struct Score {
    pub checks: Vec<Check>,
    pub total: u32,
    pub max: u32,
}

impl Share {
    pub fn whole(passed: bool, message: String) -> Share {
        Share { earned: passed.into(), of: 1, message }
    }
}

pub fn score(shares: &Shares, rubric: Rubric) -> Score {
    let checks = vec![
        check("examples", rubric.examples, &shares.examples),
        check("correctness", rubric.correctness, &shares.correctness),
        check("efficiency", rubric.efficiency, &shares.efficiency),
        check("technique", rubric.technique, &shares.technique),
    ];
    Score { total: checks.iter().map(|check| check.score).sum(), max: rubric.total(), checks }
}

/// The score of a file that was never run.
pub fn nothing(rubric: Rubric) -> Score {
    let none = || Share::whole(false, "not run".to_owned());
    score(
        &Shares { examples: none(), correctness: none(), efficiency: none(), technique: none() },
        rubric,
    )
}

fn check(name: &str, points: u16, share: &Share) -> Check {
    let max = u32::from(points);
    Check {
        name: name.to_owned(),
        passed: share.earned == share.of,
        score: max * share.earned / share.of,
        max,
        message: share.message.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_is_rounded_down() {
        let check = check("correctness", 50, &Share { earned: 2, of: 3, message: String::new() });
        assert_eq!((check.score, check.passed), (33, false));
    }
}
