//! Holds the reference against every set of punches.

use punch_bfs_solution::min_punches;
use puzzles::punch::Town;

/// Whether some `punches` squares, from the `first` on, open a walk. Cells are bits of `open`.
fn can_cross(rows: usize, cols: usize, open: u64, first: usize, punches: usize) -> bool {
    if punches > 0 {
        let square = 0b11 | 0b11 << cols;
        return (first..(rows - 1) * cols)
            .filter(|corner| corner % cols < cols - 1)
            .any(|corner| can_cross(rows, cols, open | square << corner, corner + 1, punches - 1));
    }
    let left_edge: u64 = (0..rows).map(|row| 1 << (row * cols)).sum();
    let mut reached = 1;
    for _ in 0..rows * cols {
        let sideways = (reached << 1) & !left_edge | (reached & !left_edge) >> 1;
        reached |= open & (sideways | reached << cols | reached >> cols);
    }
    reached >> (rows * cols - 1) == 1
}

#[test]
fn no_smaller_set_of_punches_opens_a_walk() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..400 {
        let (rows, cols, density) = (random.usize(2..=5), random.usize(2..=6), random.f64());
        let mut cells: Vec<i64> =
            (0..rows * cols).map(|_| (random.f64() < density).into()).collect();
        (cells[0], cells[rows * cols - 1]) = (0, 0);
        let open = (0..rows * cols).filter(|&cell| cells[cell] == 0).map(|cell| 1 << cell).sum();
        let town = Town::from_cells(cols, &cells);

        let fewest = (0..10).find(|&punches| can_cross(rows, cols, open, 0, punches));
        assert_eq!(Some(min_punches(&town)), fewest, "{town:?}");
    }
}

#[rstest::rstest]
#[case::one_cell(&["."], 0)]
#[case::overhang(&[".##."], 1)]
#[case::one_column(&[".", "#", "#", "#", "."], 2)]
#[case::walks_up(&[".#...", "...#."], 0)]
#[case::punches_backwards(&[".###....", ".#####..", "..#####.", "#...###."], 1)]
fn edge_cases(#[case] rows: &[&str], #[case] punches: usize) {
    assert_eq!(min_punches(&Town::from_rows(rows)), punches);
}
