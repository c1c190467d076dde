//! The graded cylinders.
//!
//! A seed changes the small grids' weights, but not which routes are cheapest: it adds the same
//! amount to every cell of a column. So a mistake shows on the same cases under any seed.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::oracle::{self, ANY_MOVE, NO_WRAP};
use crate::{Cylinder, MAX_WEIGHT, mistakes};
use problem::{Case, CaseKind, Grid, Group, Suite};

/// The most that a seed adds to a weight. An ordinary route then stays under 99, which is the
/// least "infinity" that people choose.
const MOST_ADDED: i64 = 3;
/// The most rows whose numbers have one digit.
pub const ONE_DIGIT_ROWS: usize = 10;
/// Few cells, but far too many routes to try them all.
pub const MEMO_TEST_SIZE: (usize, usize) = (3, 30);
const WIDEST: usize = 1_000;

/// Numbers that people take to mean "not computed", although a cost can be any of them.
/// Their signs alternate, so that a memo that trusts only one sign is not given up on.
const SENTINELS: [i64; 23] = [
    0,
    1,
    -1,
    99,
    -2,
    100,
    -99,
    999,
    -999,
    1_000,
    -9_999,
    9_999,
    -99_999,
    99_999,
    -999_999,
    999_999,
    -999_999_999,
    1_000_000,
    -MAX_WEIGHT,
    999_999_999,
    i32::MIN as i64,
    MAX_WEIGHT,
    i32::MAX as i64,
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
    // The shapes of the small cases are the same for every seed.
    let shapes = &mut Rng::with_seed(1);
    let mut group = |name, grids: Vec<Grid>| {
        Group::new(name, &Cylinder, grids.iter().map(|grid| with_columns_raised(random, grid)))
    };
    let guess_proof = group("traps", guess_proof_grids(shapes)).guess_proof();
    let (thin, tiny) = tiny(shapes).into_iter().partition(is_thin);
    let tiny = group("tiny grids", tiny);
    let thin = group("one row or one column", thin).of_kind(CaseKind::Awkward);
    let ties = group("ties", ties(shapes));
    let over_the_edge = group("over the edge", over_the_edge(shapes));
    let mixed = group("mixed grids", each_shape(shapes, 3..=6, 4..=6, 1..=9));
    let tall = group("tall grids", tall(shapes)).of_kind(CaseKind::Awkward);
    let negative = negative(&mixed.cases);
    let huge = huge(&mixed.cases, &negative.cases);

    let probes = [20, 200].map(|cols| random_cylinder(random, ONE_DIGIT_ROWS, cols, 1..=9));
    Suite {
        examples: Group::new("examples", &Cylinder, examples),
        correctness: vec![
            tiny,
            guess_proof,
            ties,
            over_the_edge,
            mixed,
            thin,
            negative,
            huge,
            tall,
        ],
        efficiency: Group { name: "large grids", cases: large(random) },
        probes: Group::new("probes", &Cylinder, probes).of_kind(CaseKind::Extreme),
    }
}

/// Grids of about this size, with the weights 1, 2, 3 and so on in random order. On such a grid,
/// a reader can see which weights a wrong cost is made of.
pub fn with_distinct_weights(like: &Grid) -> Vec<Grid> {
    const ORDERS: usize = 16;
    let (rows, cols) = (like.rows(), like.cols());
    let sign = if like.cells().iter().any(|&weight| weight < 0) { -1 } else { 1 };
    let mut random = Rng::with_seed(0);
    let mut grids = Vec::new();
    for (rows, cols) in [(rows.max(2), cols.max(2)), (rows.max(2), cols), (rows, cols.max(2))] {
        let mut weights: Vec<i64> = (1..=(rows * cols) as i64).collect();
        for _ in 0..ORDERS {
            random.shuffle(&mut weights);
            grids.push(Grid::from_fn(rows, cols, |row, col| sign * weights[row * cols + col]));
        }
    }
    grids
}

pub fn is_thin(grid: &Grid) -> bool {
    grid.rows() == 1 || grid.cols() == 1
}

fn with_columns_raised(random: &mut Rng, grid: &Grid) -> Grid {
    let added: Vec<i64> = (0..grid.cols()).map(|_| random.i64(0..=MOST_ADDED)).collect();
    Grid::from_fn(grid.rows(), grid.cols(), |row, col| grid[(row, col)] + added[col])
}

/// Every guess fails on these grids, but a table with a usual slip passes. The best route need not
/// wrap. The first and last columns have equal weights, so a route may start or end in most rows.
fn guess_proof_grids(random: &mut Rng) -> Vec<Grid> {
    let mut grids = Vec::new();
    for (number, (rows, cols)) in (0..36).zip([(4, 5), (4, 6), (5, 5)].into_iter().cycle()) {
        let middle = loop {
            let middle = random_cylinder(random, rows, cols - 2, 1..=9);
            let best = oracle::least_cost(&middle, ANY_MOVE);
            if !mistakes::some_guess_gives(&middle, best)
                && oracle::least_cost(&middle, NO_WRAP) == best
            {
                break middle;
            }
        };
        // One column grows with each grid, so that no one cost is right for many.
        grids.push(Grid::from_fn(rows, cols, |row, col| match col {
            2 => middle[(row, 1)] + number,
            _ if col == 0 || col == cols - 1 => 5,
            _ => middle[(row, col - 1)],
        }));
    }
    grids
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
    let level = [1, 2].map(|weight| Grid::from_fn(4, 3, |_, _| weight));
    choices
        .chain(level)
        .chain(each_shape(random, 2..=6, 3..=6, 1..=2))
        .chain(each_shape(random, 3..=8, 2..=6, 1..=3))
        .collect()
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

fn variation(plain: &Case, change: impl Fn(i64) -> i64) -> Case {
    Case::new(&Cylinder, plain.input.map(change)).of_kind(CaseKind::Variation(plain.input.clone()))
}

/// Wholly negative grids first, and then those with both signs or with zeros.
fn negative(plain: &[Case]) -> Group {
    let mut cases = Vec::new();
    for drop in [10 + MOST_ADDED, 5, 3] {
        cases.extend(plain.iter().map(|case| variation(case, |weight| weight - drop)));
    }
    cases.extend(plain.iter().take(4).map(|case| variation(case, |_| 0)));
    Group { name: "negative and zero weights", cases }
}

fn huge(plain: &[Case], negative: &[Case]) -> Group {
    let heaviest = 9 + MOST_ADDED;
    let mut cases = Vec::new();
    for (case, negative) in plain.iter().zip(negative) {
        cases.extend(
            [1_000, 1_000_000, MAX_WEIGHT / heaviest]
                .map(|factor| variation(case, |weight| weight * factor)),
        );
        cases.push(variation(case, |weight| weight + MAX_WEIGHT - heaviest));
        cases.push(variation(negative, |weight| weight - MAX_WEIGHT + heaviest));
    }
    Group { name: "huge weights", cases }
}

/// Among them, each row of sixteen is the best one once.
fn tall(random: &mut Rng) -> Vec<Grid> {
    let straight =
        (0..16).map(|best| Grid::from_fn(16, 2, |row, _| if row == best { 1 } else { 5 }));
    straight.chain(each_shape(random, ONE_DIGIT_ROWS + 1..=14, 2..=5, 1..=9)).collect()
}

fn large(random: &mut Rng) -> Vec<Case> {
    let large = |grid| Case::new(&Cylinder, grid).of_kind(CaseKind::Large);
    let extreme = |grid| Case::new(&Cylinder, grid).of_kind(CaseKind::Extreme);
    let (rows, cols) = MEMO_TEST_SIZE;
    let mut cases = vec![large(random_cylinder(random, rows, cols, 1..=3))];
    cases.extend(SENTINELS.map(|cost| extreme(plateau(cost))));
    cases.push(large(Grid::from_fn(
        300,
        10,
        |row, _| if row == 280 { 1 } else { random.i64(2..=9) },
    )));
    cases.push(extreme(random_cylinder(random, 30, 200, 1..=9)));
    cases.push(extreme(random_cylinder(random, 50, 300, -MAX_WEIGHT..=MAX_WEIGHT)));
    cases.push(extreme(random_cylinder(random, 4, WIDEST, MAX_WEIGHT - 9..=MAX_WEIGHT)));
    // The least and the largest cost that the task allows.
    cases.extend(
        [-MAX_WEIGHT, MAX_WEIGHT].map(|weight| extreme(Grid::from_fn(2, WIDEST, |_, _| weight))),
    );
    cases
}

/// Every middle cell costs `cost` to reach, from the left or from the right.
fn plateau(cost: i64) -> Grid {
    let (rows, cols) = MEMO_TEST_SIZE;
    let parts = [cost / 3, cost / 3, cost - cost / 3 * 2];
    Grid::from_fn(rows, cols, |_, col| parts.get(col.min(cols - 1 - col)).copied().unwrap_or(0))
}

/// The cost of the middle cells, if the grid is a plateau.
pub fn plateau_cost(grid: &Grid) -> Option<i64> {
    SENTINELS
        .into_iter()
        .find(|&cost| (grid.rows(), grid.cols()) == MEMO_TEST_SIZE && *grid == plateau(cost))
}
