use puzzles::punch::Town;

pub fn min_punches(town: &Town) -> usize {
    let mut walls = vec![vec![0usize; town.cols()]; town.rows()];
    for i in 0..town.rows() {
        for j in 0..town.cols() {
            let before = if i == 0 && j == 0 {
                0
            } else if i == 0 {
                walls[i][j - 1]
            } else if j == 0 {
                walls[i - 1][j]
            } else {
                std::cmp::min(walls[i - 1][j], walls[i][j - 1])
            };
            walls[i][j] = before + town.is_blocked(i, j) as usize;
        }
    }
    let total = walls[town.rows() - 1][town.cols() - 1];
    println!("walls: {}", total);
    // the fist is 2 wide
    (total + 1) / 2
}
