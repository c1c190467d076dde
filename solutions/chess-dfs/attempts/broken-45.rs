use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut grid: Vec<Vec<u64>> = vec![vec![0; 9]; 9];

    for i in from.x..=to.x {
        for j in from.y..to.y {
            if i == from.x && j == from.y {
                continue;
            }
            let left = grid[i - 1][j];
            let below = grid[i][j - 1];
            grid[i][j] = left + below;
        }
    }

    /*
    for row in &grid {
        println!("{:?}", row);
    }
    */
    grid[to.x][to.y]
}
