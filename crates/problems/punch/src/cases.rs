//! The graded towns.

use fastrand::Rng;

use crate::oracle::{Offset, WALKS, last_cell, moved};
use crate::{BLOCKED, OPEN, Punch};
use problem::{Case, CaseKind, Grid, Group, Suite, Trial};

/// The sides of the probes: solid towns first, and then winding ones.
const PROBE_SIDES: [usize; 2] = [13, 41];

/// The two mazes among the large towns.
const SMALL_MAZE: (usize, usize) = (61, 61);
const LARGE_MAZE: (usize, usize) = (121, 121);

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
    let solid = PROBE_SIDES.map(|side| random_town(random, side, side, 1.0));
    let corridors = PROBE_SIDES.map(|side| corridor(side, side));
    // Two draws of each group are the same for every seed, so that a rare slip does not come and
    // go.
    let fixed = &mut Rng::with_seed(1);
    let mut group = |name, towns: fn(&mut Rng) -> Vec<Grid>| {
        Group::new(name, &Punch, [towns(fixed), towns(fixed), towns(random)].concat())
    };
    let mut correctness = vec![
        group("tiny towns", tiny),
        group("winding walks", winding),
        group("thick walls", thick),
        group("narrow towns", narrow),
    ];
    correctness.push(Group::new("detours", &Punch, detours()));
    correctness.push(Group::new("the reach of a punch", &Punch, reach()));
    correctness.push(Group::new("walls with gaps", &Punch, walls_with_gaps(random)).guess_proof());
    Suite {
        examples: Group::new("examples", &Punch, examples),
        correctness,
        efficiency: Group::new("large towns", &Punch, large(random)).of_kind(CaseKind::Large),
        probes: Group::new("probes", &Punch, [solid, corridors].concat()).of_kind(CaseKind::Large),
    }
}

/// The towns that each need a punch to one offset, in pairs of a town and its transpose.
pub fn needing_reach() -> Vec<Grid> {
    NEEDED_OFFSETS.into_iter().flat_map(|(_, drawing)| both_ways(town(drawing))).collect()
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

pub fn town(drawing: &str) -> Grid {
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

fn detours() -> Vec<Grid> {
    let drawn = [
        ".#.../...#.",
        ".#.../.#.#./...#.",
        ".#.../.#.#./..##.",
        "..../.##./.##./.#../...#/##..",
        "...#./.#.../.####/.....",
    ];
    drawn.into_iter().map(town).flat_map(both_ways).collect()
}

fn winding(random: &mut Rng) -> Vec<Grid> {
    let mut towns = Vec::new();
    for (rows, cols) in [(5, 5), (5, 7), (7, 5), (7, 7), (7, 9), (9, 7), (9, 9), (11, 11)] {
        let free = maze(random, rows, cols);
        let walled = with_open_corners(Grid::from_fn(rows, cols, |row, col| {
            if random.f64() < 0.2 { BLOCKED } else { free[(row, col)] }
        }));
        towns.extend([free, walled, random_town(random, rows, cols, 0.2)]);
    }
    towns
}

fn reach() -> Vec<Grid> {
    let forbidden = FORBIDDEN_OFFSETS.into_iter().flat_map(|(_, drawing)| both_ways(town(drawing)));
    needing_reach().into_iter().chain(forbidden).collect()
}

/// Thin walls lie across each town, and two of them have a gap. Only a search finds the gaps,
/// but it finds them with a punch of any reach, and without walking up or left.
fn walls_with_gaps(random: &mut Rng) -> Vec<Grid> {
    const COLS: usize = 5;
    const SPACING: usize = 4;
    let mut towns = Vec::new();
    for punches in (1..=6).cycle().take(18) {
        let walls = punches + 2;
        let with_gaps = [random.usize(1..walls - 1), walls - 1];
        let gap = random.usize(1..=2);
        let mut town = Grid::from_fn(SPACING * walls + 1, COLS, |_, _| OPEN);
        for wall in 0..walls {
            // A step in each wall keeps it from being counted as a full row.
            let (top, step) = (SPACING * wall + 2, random.usize(3..COLS));
            for col in 0..COLS {
                town[(top + usize::from(col >= step), col)] = BLOCKED;
            }
            town[(top, step)] = BLOCKED;
            if with_gaps.contains(&wall) {
                town[(top, gap)] = OPEN;
            }
        }
        towns.push(if random.bool() { town } else { town.transposed() });
    }
    towns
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

fn large(random: &mut Rng) -> Vec<Grid> {
    vec![
        random_town(random, 30, 30, 0.0),
        random_town(random, 40, 40, 0.5),
        random_town(random, 60, 60, 0.97),
        // A small maze first, as its smaller step limit stops most sweeps sooner.
        maze(random, SMALL_MAZE.0, SMALL_MAZE.1),
        corridor(101, 61),
        maze(random, LARGE_MAZE.0, LARGE_MAZE.1),
        // Thin walls make it quick to search, and still take over 255 punches.
        with_open_corners(Grid::from_fn(500, 500, |row, col| ((row + col) % 3 == 0).into())),
    ]
}

/// The large maze allows about as many steps for each cell as the small one, and it is harder. One
/// stop there takes so many steps that it would end the group anyway.
pub fn is_surely_too_slow(so_far: &[Trial], next: &Case) -> bool {
    let size = |case: &Case| (case.input.rows(), case.input.cols());
    let is_lost_in_small_maze =
        |trial: &Trial| size(trial.case) == SMALL_MAZE && trial.ran_out_of_steps();
    size(next) == LARGE_MAZE && so_far.iter().any(is_lost_in_small_maze)
}

/// Every other row is a wall, with a gap at alternate ends. It needs no punch.
fn corridor(rows: usize, cols: usize) -> Grid {
    Grid::from_fn(rows, cols, |row, col| {
        (row % 2 == 1 && col != if row % 4 == 1 { cols - 1 } else { 0 }).into()
    })
}

/// A maze with odd sides and long, twisting corridors. It needs no punch.
fn maze(random: &mut Rng, rows: usize, cols: usize) -> Grid {
    let mut town = Grid::from_fn(rows, cols, |_, _| BLOCKED);
    let mut trail = vec![(0, 0)];
    while let Some(&here) = trail.last() {
        town[here] = OPEN;
        let rooms = WALKS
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
    use super::*;
    use crate::oracle::Rules;

    #[test]
    fn a_wall_with_a_gap_costs_nothing_under_any_reach() {
        let towns = walls_with_gaps(&mut Rng::with_seed(3));
        let forwards = Rules::reaching(|offset| WALKS.contains(&offset)).walking(&WALKS[..2]);
        for (town, punches) in towns.iter().zip((1..=6).cycle()) {
            for rules in [&Rules::default(), &Rules::reaching(|_| true), &forwards] {
                assert_eq!(rules.fewest_punches(town), punches, "{town:?}");
            }
        }
    }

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
