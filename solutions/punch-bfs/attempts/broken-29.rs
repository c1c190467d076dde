use puzzles::punch::Town;

fn walls_in_row(t: &Town, row: usize) -> usize {
    (0..t.cols()).filter(|c| t.is_blocked(row, *c)).count()
}

fn walls_in_col(t: &Town, col: usize) -> usize {
    let mut k = 0;
    for r in 0..t.rows() {
        if t.is_blocked(r, col) {
            k = k + 1;
        }
    }
    k
}

pub fn min_punches(town: &Town) -> usize {
    let top_way = walls_in_row(town, 0) + walls_in_col(town, town.cols() - 1);
    let bottom_way = walls_in_col(town, 0) + walls_in_row(town, town.rows() - 1);
    println!("top {} bottom {}", top_way, bottom_way);
    let walls = std::cmp::min(top_way, bottom_way);
    // a punch is 2 wide
    (walls + 1) / 2
}
