//! The graded cylinders.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::{Cylinder, MAX_WEIGHT};
use crate::{Case, Grid, Group, Suite};

/// The purposes of the cases that a memo's mistakes show on.
pub const ANY_MEMO: &str = "any memo";
pub const ZERO_COSTS: &str = "zero costs";
pub const SENTINEL_COSTS: &str = "sentinel costs";

/// Numbers that people take to mean "not computed", although a cost can be any of them.
const SENTINELS: [i64; 22] = [
    -1,
    1,
    -2,
    99,
    -99,
    100,
    999,
    -999,
    1_000,
    9_999,
    -9_999,
    99_999,
    -99_999,
    999_999,
    -999_999,
    1_000_000,
    999_999_999,
    -999_999_999,
    MAX_WEIGHT,
    -MAX_WEIGHT,
    i32::MAX as i64,
    i32::MIN as i64,
];

pub fn random_cylinder(
    random: &mut Rng,
    rows: usize,
    cols: usize,
    weights: RangeInclusive<i64>,
) -> Grid {
    Grid::from_fn(rows, cols, |_, _| random.i64(weights.clone()))
}

pub fn suite(random: &mut Rng) -> Suite {
    let examples = [
        Grid::from_rows(&[[3, 1, 4], [2, 3, 5], [4, 5, 4], [5, 2, 3]]),
        Grid::from_rows(&[
            [3, 4, 1, 2, 8, 6],
            [6, 1, 8, 2, 7, 4],
            [5, 9, 3, 9, 9, 5],
            [8, 4, 1, 3, 2, 6],
            [3, 7, 2, 8, 6, 4],
        ]),
    ];
    // Many rows, so that a walk back along the route is a small part of the work.
    let probes = [20, 200].map(|cols| random_cylinder(random, 30, cols, 1..=9));
    Suite {
        examples: Group::new("examples", &Cylinder, examples),
        correctness: vec![
            Group::new("tiny grids", &Cylinder, tiny(random)),
            Group::new("ties", &Cylinder, ties(random)),
            Group::new("over the edge", &Cylinder, over_the_edge(random)),
            Group::new("negative and huge weights", &Cylinder, extreme_weights(random)),
            Group::new("tall grids", &Cylinder, tall(random)),
        ],
        efficiency: Group { name: "large grids", cases: large(random) },
        probes: Group::new("probes", &Cylinder, probes),
    }
}

/// A random grid of each shape.
fn each_shape(
    random: &mut Rng,
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
    weights: RangeInclusive<i64>,
) -> Vec<Grid> {
    let shapes = rows.flat_map(|rows| cols.clone().map(move |cols| (rows, cols)));
    shapes.map(|(rows, cols)| random_cylinder(random, rows, cols, weights.clone())).collect()
}

/// Every way that three numbers can rank, ties included.
fn rankings() -> impl Iterator<Item = [i64; 3]> {
    (0..27).map(|code| [code / 9 + 1, code / 3 % 3 + 1, code % 3 + 1])
}

fn tiny(random: &mut Rng) -> Vec<Grid> {
    let columns = rankings().map(|column| Grid::from_rows(&[column]).transposed());
    [each_shape(random, 1..=4, 1..=4, 1..=9), columns.collect()].concat()
}

/// The cheap cell makes the route choose among the three ranked ones, from either side.
fn ties(random: &mut Rng) -> Vec<Grid> {
    let choices = rankings().flat_map(|[up, same, down]| {
        [
            Grid::from_rows(&[[up, 9], [same, 1], [down, 9]]),
            Grid::from_rows(&[[9, up], [1, same], [9, down]]),
        ]
    });
    let level = [0, 1].map(|weight| Grid::from_fn(4, 3, |_, _| weight));
    choices.chain(level).chain(each_shape(random, 2..=6, 3..=6, 1..=2)).collect()
}

/// Each has one cheap diagonal, which crosses the edge upwards or downwards.
fn over_the_edge(random: &mut Rng) -> Vec<Grid> {
    let mut grids = each_shape(random, 4..=8, 3..=6, 1..=9);
    for rows in 3..=8 {
        for (start, shift) in [(1, rows - 1), (rows - 2, 1)] {
            let weight =
                |row, col| if row == (start + col * shift) % rows { 1 } else { random.i64(5..=9) };
            grids.push(Grid::from_fn(rows, 4, weight));
        }
    }
    grids
}

fn extreme_weights(random: &mut Rng) -> Vec<Grid> {
    let near_limit = MAX_WEIGHT - 9..=MAX_WEIGHT;
    let ranges = [
        -9..=9,
        -9..=-1,
        1_000..=9_000,
        1_000_000..=9_000_000,
        near_limit,
        -MAX_WEIGHT..=9 - MAX_WEIGHT,
        -MAX_WEIGHT..=MAX_WEIGHT,
    ];
    ranges.into_iter().flat_map(|weights| each_shape(random, 3..=4, 4..=6, weights)).collect()
}

/// Among them, each row of sixteen is the best one once.
fn tall(random: &mut Rng) -> Vec<Grid> {
    let straight =
        (0..16).map(|best| Grid::from_fn(16, 2, |row, _| if row == best { 1 } else { 5 }));
    straight.chain(each_shape(random, 9..=13, 2..=5, 1..=20)).collect()
}

fn large(random: &mut Rng) -> Vec<Case> {
    let case = |grid| Case::new(&Cylinder, grid);
    let mut cases = vec![
        case(random_cylinder(random, 3, 30, 1..=9)).showing(ANY_MEMO),
        case(plateau(0)).showing(ZERO_COSTS),
    ];
    cases.extend(SENTINELS.map(|cost| case(plateau(cost)).showing(SENTINEL_COSTS)));
    cases.push(case(Grid::from_fn(
        300,
        10,
        |row, _| if row == 280 { 1 } else { random.i64(2..=99) },
    )));
    cases.push(case(random_cylinder(random, 4, 1_000, MAX_WEIGHT - 9..=MAX_WEIGHT)));
    cases.push(case(random_cylinder(random, 50, 300, -MAX_WEIGHT..=MAX_WEIGHT)));
    cases
}

/// Every middle cell costs `cost` to reach, from the left or from the right.
fn plateau(cost: i64) -> Grid {
    let parts = [cost / 3, cost / 3, cost - cost / 3 * 2];
    Grid::from_fn(3, 30, |_, col| parts.get(col.min(29 - col)).copied().unwrap_or(0))
}
