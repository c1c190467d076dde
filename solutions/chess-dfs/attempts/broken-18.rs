use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut board = vec![vec![0u64; 9]; 9];
    for i in 1..9 {
        board[1][i] = 1;
        board[i][1] = 1;
    }
    for x in from.x + 1..=to.x {
        for y in from.y + 1..=to.y {
            let from_left = board[x - 1][y];
            let from_below = board[x][y - 1];
            board[x][y] = from_left + from_below;
        }
    }
    /*
    for row in &board {
        println!("{:?}", row);
    }
    */
    board[to.x][to.y]
}
