use puzzles::punch::Town;

fn explore(town: &Town, r: i32, c: i32, used: usize, been: &mut Vec<Vec<bool>>, table: &mut Vec<Vec<usize>>) {
    if r < 0 || c < 0 || r >= town.rows() as i32 || c >= town.cols() as i32 {
        return;
    }
    let (ru, cu) = (r as usize, c as usize);
    if been[ru][cu] {
        return;
    }
    been[ru][cu] = true;

    let mut used = used;
    if town.is_blocked(ru, cu) {
        used = used + 1; // POW
    }
    if used < table[ru][cu] {
        table[ru][cu] = used;
    }

    explore(town, r, c + 1, used, been, table);
    explore(town, r + 1, c, used, been, table);
    explore(town, r, c - 1, used, been, table);
    explore(town, r - 1, c, used, been, table);
}

/// The fewest punches that a walker needs to get from the top-left cell to the bottom-right cell.
pub fn min_punches(town: &Town) -> usize {
    let mut been = vec![vec![false; town.cols()]; town.rows()];
    let mut table = vec![vec![100000; town.cols()]; town.rows()];
    explore(town, 0, 0, 0, &mut been, &mut table);
    return table[town.rows() - 1][town.cols() - 1];
}
