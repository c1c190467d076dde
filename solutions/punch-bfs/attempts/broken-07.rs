use puzzles::punch::Town;

fn walls_in_row(town: &Town, r: usize) -> usize {
    (0..town.cols()).filter(|&c| town.is_blocked(r, c)).count()
}

fn walls_in_col(town: &Town, c: usize) -> usize {
    let mut n = 0;
    for r in 0..town.rows() {
        if town.is_blocked(r, c) {
            n += 1;
        }
    }
    n
}

pub fn min_punches(town: &Town) -> usize {
    let over_the_top = walls_in_row(town, 0) + walls_in_col(town, town.cols() - 1);
    let down_the_side = walls_in_col(town, 0) + walls_in_row(town, town.rows() - 1);
    let walls = std::cmp::min(over_the_top, down_the_side);
    // a punch is two cells wide
    (walls + 1) / 2
}
