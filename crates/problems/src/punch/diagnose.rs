//! Names a punch mistake. The most specific evidence is tried first.

use runner::Failure;

use super::cases::{LONG_WALK, NEEDS_REACH};
use super::oracle::{Offset, Rules, STEPS, true_reach};
use crate::case::{fails_only, swaps_rows_and_columns};
use crate::{Mistake, Trial};

const SWEEPS: Mistake = Mistake {
    id: "repeated-sweeps",
    message: "Your answers are right, but a long, winding walk takes far too much work. Do you sweep the whole town until nothing changes? Queue just the cells that improved.",
};

const OFF_THE_EDGE: Mistake = Mistake {
    id: "off-the-edge",
    message: "Your code looks at a cell outside the town. Check each neighbour, and each cell that a punch reaches, against all four edges before you use it.",
};

const FULL_BLOCK: Mistake = Mistake {
    id: "punch-reaches-corners",
    message: "Your answers are those of a punch that reaches the whole 5x5 block around the walker. Can any 2x2 square that you stand beside hold a corner of that block?",
};

const ONE_WALL: Mistake = Mistake {
    id: "one-wall-a-punch",
    message: "Your answers count the walls that are crossed. One punch opens a whole 2x2 square, so it can carry you through more than one.",
};

const TOO_SHORT: Mistake = Mistake {
    id: "punch-too-short",
    message: "Your punch does not reach as far as a real one. It opens a 2x2 square beside you, so it reaches the whole 3x3 block around the wall, not around you.",
};

const TOO_LONG: Mistake = Mistake {
    id: "punch-too-long",
    message: "Your answers are too low where punches are needed: your punch reaches further than a real one. It reaches the 3x3 block around a wall that is one step from you.",
};

const LOPSIDED: Mistake = Mistake {
    id: "punch-lopsided",
    message: "Your punch reaches far enough in some directions and not in others. Check its reach up, down, left and right, and to both sides of each.",
};

const MISSING_DIRECTION: Mistake = Mistake {
    id: "missing-direction",
    message: "Your answers are those of a walker who never goes in some direction. A free walk may need to go up or left too.",
};

const DIAGONAL: Mistake = Mistake {
    id: "diagonal-walk",
    message: "Your answers are those of a walker who can step diagonally. Only up, down, left and right are steps.",
};

const SETTLED_EARLY: Mistake = Mistake {
    id: "settled-too-early",
    message: "You pay for punches where there is a free walk. Is a cell treated as done when it is first queued or reached? A cheaper way to it can turn up later, and free moves must be explored first.",
};

const OFF_BY_ONE: Mistake = Mistake {
    id: "off-by-one",
    message: "Every answer is exactly one too high. Reaching the first cell takes no punch.",
};

pub fn diagnose(trials: &[Trial]) -> Option<Mistake> {
    let small: Vec<Trial> =
        trials.iter().filter(|trial| trial.case.input.area() < 200).cloned().collect();
    if small.iter().all(|trial| trial.passed) {
        return fails_only(trials, |trial| {
            trial.case.purpose == LONG_WALK && trial.failure() == Some(&Failure::Steps)
        })
        .then_some(SWEEPS);
    }
    swaps_rows_and_columns(&small)
        .or_else(|| {
            fails_only(&small, |trial| {
                trial.panicked_with("out of bounds")
                    || trial.panicked_with("subtract with overflow")
            })
            .then_some(OFF_THE_EDGE)
        })
        .or_else(|| other_rules(&small))
        .or_else(|| direction_of_errors(&small))
}

/// Answers that all agree with some other problem's.
fn other_rules(trials: &[Trial]) -> Option<Mistake> {
    let walking = |steps: &[Offset], rules: Rules| Rules { steps: steps.to_vec(), ..rules };
    let mut variants = vec![
        (FULL_BLOCK, Rules::reaching(|_| true)),
        (ONE_WALL, Rules::reaching(|offset| STEPS.contains(&offset))),
        (
            DIAGONAL,
            walking(
                &Rules::reaching(|(down, right)| down.abs() < 2 && right.abs() < 2).punches,
                Rules::default(),
            ),
        ),
    ];
    // Without these steps, a punch may or may not still face that way.
    for missing in [&STEPS[2..], &STEPS[2..3], &STEPS[3..]] {
        let steps: Vec<Offset> = STEPS.into_iter().filter(|step| !missing.contains(step)).collect();
        let faces = |(down, right): Offset| {
            steps.iter().any(|step| step.0.abs_diff(down) <= 1 && step.1.abs_diff(right) <= 1)
        };
        variants.push((MISSING_DIRECTION, walking(&steps, Rules::default())));
        variants.push((
            MISSING_DIRECTION,
            walking(&steps, Rules::reaching(|offset| true_reach(offset) && faces(offset))),
        ));
    }
    let agrees = |rules: &Rules| {
        trials
            .iter()
            .all(|trial| trial.answer() == Some(&[rules.fewest_punches(&trial.case.input)]))
    };
    variants.into_iter().find(|(_, rules)| agrees(rules)).map(|(mistake, _)| mistake)
}

/// What follows from whether the answers are too high or too low, and on which towns.
fn direction_of_errors(trials: &[Trial]) -> Option<Mistake> {
    let answer = |trial: &Trial| {
        trial.answer().and_then(|answer| answer.first()).map(|&punches| punches.cast_unsigned())
    };
    let best = |trial: &Trial| trial.case.expected[0].cast_unsigned();
    if trials.iter().all(|trial| answer(trial) == Some(best(trial) + 1)) {
        return Some(OFF_BY_ONE);
    }
    let varies = trials.iter().any(|trial| trial.passed && best(trial) > 0)
        && trials.iter().any(|trial| trial.passed && best(trial) == 0);
    if varies
        && fails_only(trials, |trial| {
            answer(trial).is_some_and(|punches| (1..best(trial)).contains(&punches))
        })
    {
        return Some(TOO_LONG);
    }
    if !fails_only(trials, |trial| answer(trial) > Some(best(trial))) {
        return None;
    }

    let forwards = Rules { steps: STEPS[..2].to_vec(), ..Rules::default() };
    let free_walks_charged: Vec<&Trial> =
        trials.iter().filter(|trial| !trial.passed && best(trial) == 0).collect();
    let reach_passes: Vec<bool> = trials
        .iter()
        .filter(|trial| trial.case.purpose == NEEDS_REACH)
        .map(|trial| trial.passed)
        .collect();
    let is_finite = trials.iter().all(|trial| answer(trial) < Some(trial.case.input.area() as u64));
    if free_walks_charged.iter().any(|trial| forwards.fewest_punches(&trial.case.input) == 0) {
        (is_finite && trials.iter().any(|trial| trial.passed && best(trial) > 1))
            .then_some(SETTLED_EARLY)
    } else if !free_walks_charged.is_empty() {
        // Every forward walk is found, and no winding one.
        let winding = trials
            .iter()
            .filter(|trial| best(trial) == 0 && forwards.fewest_punches(&trial.case.input) > 0);
        (winding.count() == free_walks_charged.len()).then_some(MISSING_DIRECTION)
    } else if !reach_passes.contains(&false) {
        None
    } else if is_lopsided(&reach_passes) {
        Some(LOPSIDED)
    } else {
        trials.iter().any(|trial| trial.passed && best(trial) > 0).then_some(TOO_SHORT)
    }
}

/// The towns come in pairs, one the other's transpose; the first two pairs punch forwards.
fn is_lopsided(reach_passes: &[bool]) -> bool {
    reach_passes.chunks(2).any(|pair| pair.first() != pair.last())
        || reach_passes.iter().take(4).all(|&passed| passed)
}
