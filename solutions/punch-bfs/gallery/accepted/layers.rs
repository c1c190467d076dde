//! Floods all that is free, then punches from the whole layer.
//! band: 100-100

use puzzles::punch::Town;

pub fn min_punches(town: &Town) -> usize {
    let (rows, cols) = (town.rows() as i32, town.cols() as i32);
    let mut seen = vec![vec![false; town.cols()]; town.rows()];
    let mut claim = |row: i32, col: i32, punching: bool| {
        (0..rows).contains(&row)
            && (0..cols).contains(&col)
            && (punching || !town.is_blocked(row as usize, col as usize))
            && !std::mem::replace(&mut seen[row as usize][col as usize], true)
    };
    claim(0, 0, true);
    let (mut layer, mut punches) = (vec![(0, 0)], 0);
    loop {
        let mut next = 0;
        while let Some(&(row, col)) = layer.get(next) {
            next += 1;
            for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                if claim(row + down, col + right, false) {
                    layer.push((row + down, col + right));
                }
            }
        }
        if layer.contains(&(rows - 1, cols - 1)) {
            return punches;
        }
        let reach = || {
            (0..25)
                .map(|at| (at / 5 - 2, at % 5 - 2))
                .filter(|&(down, right)| i32::abs(down * right) < 4)
        };
        let reached = layer
            .iter()
            .flat_map(|&(row, col)| reach().map(move |(down, right)| (row + down, col + right)));
        layer = reached.filter(|&(row, col)| claim(row, col, true)).collect();
        punches += 1;
    }
}
