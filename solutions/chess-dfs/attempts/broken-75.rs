use puzzles::chess::Square;

// every square = the one left of it + the one under it (pascals triangle)
pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut board = vec![vec![0u64; 9]; 9];
    board[from.x][from.y] = 1;

    for i in from.x..=to.x {
        for j in from.y..=to.y {
            let left = board[i - 1][j];
            let under = board[i][j - 1];
            board[i][j] = left + under;
        }
    }
    // for row in &board { println!("{:?}", row); }
    board[to.y][to.x]
}
