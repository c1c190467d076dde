use puzzles::chess::Square;

// the king's moves
const MOVES: [(i32, i32); 3] = [(1, 0), (0, 1), (1, 1)];

fn solve(x: i32, y: i32, tx: i32, ty: i32) -> u64 {
    if x == tx && y == ty {
        return 1;
    }
    let mut sum = 0;
    for i in 0..MOVES.len() {
        let nx = x + MOVES[i].0;
        let ny = y + MOVES[i].1;
        if nx <= tx && ny <= ty {
            sum = sum + solve(nx, ny, tx, ty);
        }
    }
    return sum;
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let tx = to.x as i32;
    let ty = to.y as i32;
    return solve(1, 1, tx, ty);
}
