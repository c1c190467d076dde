use puzzles::chess::Square;

enum Move {
    Right,
    Up,
}

fn apply(s: Square, m: &Move) -> Square {
    match m {
        Move::Right => s.right(),
        Move::Up => todo!(),
    }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let all_moves = [Move::Right, Move::Up];
    let amount = 0;
    let mut stack = vec![from];
    while let Some(position) = stack.pop() {
        if position == to {
            let amount = amount + 1;
            println!("paths so far: {amount}");
        } else if position.x <= to.x && position.y <= to.y {
            for m in all_moves.iter() {
                stack.push(apply(position, m));
            }
        }
    }
    amount
}
