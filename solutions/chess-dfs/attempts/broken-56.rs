use puzzles::chess::Square;

// pascals triangle!!
pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut board = [[0u64; 8]; 8];
    board[from.x][from.y] = 1;

    for i in from.x..to.x {
        for j in from.y..to.y {
            if i == from.x && j == from.y {
                continue;
            }
            let l = board[i-1][j];
            let d = board[i][j-1];
            board[i][j] = l + d;
        }
    }

    /*
    for row in board.iter() {
        println!("{:?}", row);
    }
    */
    board[to.x][to.y]
}
