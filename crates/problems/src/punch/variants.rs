//! The rules that known wrong solutions play by.

use super::mistakes::*;
use super::oracle::{Offset, Rules, STEPS, true_reach};
use crate::Mistake;

/// Which offsets a punch reaches.
type Reach = fn(Offset) -> bool;

/// Rules, and the mistakes that they stand for, each with the rules that have it alone.
pub struct Variant {
    pub rules: Rules,
    pub mistakes: Vec<(Mistake, Rules)>,
}

/// Every way of walking, with every reach of a punch.
pub fn all() -> Vec<Variant> {
    let around_walker = |(down, right): Offset| down.abs() < 2 && right.abs() < 2;
    let reaches: [(Option<Mistake>, Reach); 4] = [
        (None, true_reach),
        (Some(FULL_BLOCK), |_| true),
        (Some(ONE_WALL), |offset| STEPS.contains(&offset)),
        (Some(TOO_SHORT), around_walker),
    ];
    let mut walks =
        vec![(None, STEPS.to_vec()), (Some(DIAGONAL), Rules::reaching(around_walker).punches)];
    for missing in [&STEPS[2..], &STEPS[2..3], &STEPS[3..]] {
        walks.push((
            Some(MISSING_DIRECTION),
            STEPS.into_iter().filter(|step| !missing.contains(step)).collect(),
        ));
    }

    let mut variants = Vec::new();
    for (walk_mistake, steps) in &walks {
        // Without some steps, a punch may or may not still face that way.
        let faces = |(down, right): Offset| {
            steps.iter().any(|step| step.0.abs_diff(down) <= 1 && step.1.abs_diff(right) <= 1)
        };
        for (reach_mistake, reach) in reaches {
            for faces_any_way in [true, false] {
                let walking = |reach: Reach| {
                    Rules::reaching(|offset| reach(offset) && (faces_any_way || faces(offset)))
                        .walking(steps)
                };
                let mut mistakes =
                    Vec::from_iter(walk_mistake.map(|mistake| (mistake, walking(true_reach))));
                mistakes.extend(reach_mistake.map(|mistake| (mistake, Rules::reaching(reach))));
                variants.push(Variant { rules: walking(reach), mistakes });
            }
        }
    }
    variants
}
