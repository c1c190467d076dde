//! The graded cases of a plain problem.

use fastrand::Rng;

use super::PlainProblem;
use super::value::to_grid;
use crate::{CaseKind, Group, Suite};

const CASES_OF_A_GROUP: usize = 40;
const TRIES_FOR_TRAPS: usize = 20_000;

pub fn suite<P: PlainProblem>(problem: &P, random: &mut Rng) -> Suite {
    let group = |name, inputs: Vec<P::Input>| Group::new(name, problem, inputs.iter().map(to_grid));
    // These are the same for every seed, so that a rare mistake shows under each.
    let fixed = &mut Rng::with_seed(1);
    let mut correctness = vec![
        group("tiny inputs", up_to::<P>(fixed, tiny_size::<P>())),
        group("traps", traps::<P>(fixed)).guess_proof(),
        group("small inputs", up_to::<P>(random, P::SMALL_SIZE)),
        group("edge cases", P::edge_cases()).of_kind(CaseKind::Awkward),
    ];
    correctness.retain(|group| !group.cases.is_empty());

    let mut large = |name, percents: &[usize]| {
        let size = |percent: &usize| (P::LARGEST_SIZE * percent / 100).max(P::SMALL_SIZE);
        let inputs = percents.iter().map(|percent| P::random_input(random, size(percent)));
        group(name, inputs.collect()).of_kind(CaseKind::Large)
    };
    Suite {
        examples: group("examples", P::examples()),
        correctness,
        probes: large("probes", &[2, 10]),
        efficiency: large("large inputs", &[25, 50, 75, 100, 100, 100]),
    }
}

pub fn tiny_size<P: PlainProblem>() -> usize {
    P::SMALL_SIZE.div_ceil(3)
}

fn up_to<P: PlainProblem>(random: &mut Rng, size: usize) -> Vec<P::Input> {
    let sizes = (0..CASES_OF_A_GROUP).map(|number| 1 + number * size / CASES_OF_A_GROUP);
    sizes.map(|size| P::random_input(random, size)).collect()
}

/// Inputs that every shortcut fails, and no one answer is right for many of.
fn traps<P: PlainProblem>(random: &mut Rng) -> Vec<P::Input> {
    let (mut inputs, mut answers) = (Vec::new(), Vec::new());
    for _ in 0..TRIES_FOR_TRAPS {
        let size = random.usize(tiny_size::<P>()..=P::SMALL_SIZE);
        let input = P::random_input(random, size);
        let answer = P::answer(&input);
        let is_rare = answers.iter().filter(|&it| *it == answer).count() < CASES_OF_A_GROUP / 4;
        let is_trap =
            P::SHORTCUTS.iter().all(|it| !P::is_right(&input, &answer, &(it.answer)(&input)));
        if is_rare && is_trap && !inputs.contains(&input) {
            inputs.push(input);
            answers.push(answer);
        }
        if inputs.len() == CASES_OF_A_GROUP {
            break;
        }
    }
    inputs
}
