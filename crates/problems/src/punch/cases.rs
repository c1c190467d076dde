//! The graded towns.

use fastrand::Rng;

use super::oracle::{Offset, STEPS, last_cell, moved};
use super::{BLOCKED, OPEN, Punch};
use crate::{Case, Grid, Group, Suite};

/// The purposes that a diagnosis looks for.
pub const NEEDS_REACH: &str = "needs reach";
pub const LONG_WALK: &str = "long walk";

/// Each town needs a punch to just this offset, which random towns almost never do.
/// With their transposes they cover the twelve offsets at the rim of a punch's reach.
const NEEDED_OFFSETS: [(Offset, &str); 6] = [
    ((0, 2), ".####/..##."),
    ((1, 2), ".###/###."),
    ((-1, 2), ".###../..###."),
    ((-2, 1), ".###..../.######./.######./....###."),
    ((-2, 0), ".###...../.###.###./.#######./.#######./.###.###./.....###."),
    ((-2, -1), ".###....../.###.####./.########./.########./.####.###./......###."),
];

/// Each town would take fewer punches if one reached this offset.
const FORBIDDEN_OFFSETS: [(Offset, &str); 9] = [
    ((2, 2), ".###/####/###."),
    ((-2, 2), ".###../.####./..###."),
    ((-2, -2), ".###......./.###.#####./.#########./.#########./.#####.###./.......###."),
    ((0, 3), ".####/.###."),
    ((1, 3), ".###./####."),
    ((-1, 3), ".###./.###."),
    ((-3, 1), ".###.../.#####./.#####./...###."),
    ((-3, 0), ".###...../.#######./.#######./.#######./.....###."),
    ((-3, -1), ".###....../.########./.########./.########./......###."),
];

pub fn suite(random: &mut Rng) -> Suite {
    let examples = ["..#../#.#.#/##.##/#.#.#/..#..", ".#.../...#.", ".#../#..#/..#."].map(town);
    let probes = [(8, 0.3), (20, 0.9), (50, 0.3)]
        .map(|(side, density)| random_town(random, side, side, density));
    Suite {
        examples: Group::new("examples", &Punch, examples),
        correctness: vec![
            Group::new("tiny towns", &Punch, tiny(random)),
            Group::new("winding walks", &Punch, winding(random)),
            Group { name: "the reach of a punch", cases: reach() },
            Group::new("thick walls", &Punch, thick(random)),
            Group::new("narrow towns", &Punch, narrow(random)),
        ],
        efficiency: Group { name: "large towns", cases: large(random) },
        probes: Group::new("probes", &Punch, probes),
    }
}

pub fn random_town(random: &mut Rng, rows: usize, cols: usize, density: f64) -> Grid {
    with_open_corners(Grid::from_fn(rows, cols, |_, _| (random.f64() < density).into()))
}

pub fn with_open_corners(mut town: Grid) -> Grid {
    for corner in [(0, 0), last_cell(&town)] {
        town[corner] = OPEN;
    }
    town
}

fn town(drawing: &str) -> Grid {
    let rows: Vec<&[u8]> = drawing.split('/').map(str::as_bytes).collect();
    Grid::from_fn(rows.len(), rows[0].len(), |row, col| (rows[row][col] == b'#').into())
}

fn both_ways(town: Grid) -> [Grid; 2] {
    [town.transposed(), town]
}

fn tiny(random: &mut Rng) -> Vec<Grid> {
    let shapes = (2..=4).flat_map(|rows| {
        (2..=4).flat_map(move |cols| [0.0, 0.4, 0.7, 1.0].map(|density| (rows, cols, density)))
    });
    shapes.map(|(rows, cols, density)| random_town(random, rows, cols, density)).collect()
}

fn winding(random: &mut Rng) -> Vec<Grid> {
    let drawn = [
        ".#.../...#.",
        ".#.../.#.#./...#.",
        ".#.../.#.#./..##.",
        "..../.##./.##./.#../...#/##..",
        "...#./.#.../.####/.....",
    ];
    let mut towns: Vec<Grid> = drawn.into_iter().map(town).flat_map(both_ways).collect();
    for (rows, cols) in [(5, 5), (5, 7), (7, 5), (7, 7), (7, 9), (9, 7), (9, 9), (11, 11)] {
        let free = maze(random, rows, cols);
        let walled = with_open_corners(Grid::from_fn(rows, cols, |row, col| {
            if random.f64() < 0.2 { BLOCKED } else { free[(row, col)] }
        }));
        towns.extend([free, walled, random_town(random, rows, cols, 0.2)]);
    }
    towns
}

fn reach() -> Vec<Case> {
    let cases =
        |(_, drawing): (Offset, &str)| both_ways(town(drawing)).map(|town| Case::new(&Punch, town));
    let needed = NEEDED_OFFSETS.into_iter().flat_map(cases).map(|case| case.showing(NEEDS_REACH));
    needed.chain(FORBIDDEN_OFFSETS.into_iter().flat_map(cases)).collect()
}

fn thick(random: &mut Rng) -> Vec<Grid> {
    let shapes = (5..=10).flat_map(|rows| {
        [(5, 0.6), (6, 1.0), (7, 0.5), (8, 0.7), (9, 0.85), (10, 0.6)]
            .map(|(cols, density)| (rows, cols, density))
    });
    shapes.map(|(rows, cols, density)| random_town(random, rows, cols, density)).collect()
}

fn narrow(random: &mut Rng) -> Vec<Grid> {
    let shapes = (5..=12).flat_map(|length| [(2, length, 0.5), (2, length, 1.0), (3, length, 0.6)]);
    shapes
        .flat_map(|(rows, cols, density)| both_ways(random_town(random, rows, cols, density)))
        .collect()
}

fn large(random: &mut Rng) -> Vec<Case> {
    // A corridor that runs to and fro, so that a sweep gains one cell a pass on half of it.
    let corridor = Grid::from_fn(101, 61, |row, col| {
        (row % 2 == 1 && col != if row % 4 == 1 { 60 } else { 0 }).into()
    });
    let case = |town| Case::new(&Punch, town);
    vec![
        case(random_town(random, 30, 30, 0.0)),
        case(random_town(random, 40, 40, 0.5)),
        // A small maze first, as a smaller budget stops most sweeps sooner.
        case(maze(random, 61, 61)).showing(LONG_WALK),
        case(corridor).showing(LONG_WALK),
        case(maze(random, 121, 121)).showing(LONG_WALK),
        case(random_town(random, 60, 60, 0.97)),
        // Thin walls make it quick to search, and still take over 255 punches.
        case(with_open_corners(Grid::from_fn(500, 500, |row, col| ((row + col) % 3 == 0).into()))),
    ]
}

/// A maze with odd sides and long, twisting corridors. It needs no punch.
fn maze(random: &mut Rng, rows: usize, cols: usize) -> Grid {
    let mut town = Grid::from_fn(rows, cols, |_, _| BLOCKED);
    let mut trail = vec![(0, 0)];
    while let Some(&here) = trail.last() {
        town[here] = OPEN;
        let rooms = STEPS
            .iter()
            .filter_map(|&(down, right)| moved((rows, cols), here, (2 * down, 2 * right)));
        match random.choice(rooms.filter(|&room| town[room] == BLOCKED).collect::<Vec<_>>()) {
            Some(room) => {
                town[((here.0 + room.0) / 2, (here.1 + room.1) / 2)] = OPEN;
                trail.push(room);
            }
            None => drop(trail.pop()),
        }
    }
    town
}

#[cfg(test)]
mod tests {
    use super::super::oracle::Rules;
    use super::*;

    #[test]
    fn each_reach_town_turns_on_its_offset() {
        for (offset, drawing) in NEEDED_OFFSETS.into_iter().chain(FORBIDDEN_OFFSETS) {
            let mut altered = Rules::default();
            match altered.punches.iter().position(|&other| other == offset) {
                Some(index) => drop(altered.punches.remove(index)),
                None => altered.punches.push(offset),
            }
            let town = town(drawing);
            assert_ne!(
                altered.fewest_punches(&town),
                Rules::default().fewest_punches(&town),
                "{offset:?}"
            );
        }
    }
}
