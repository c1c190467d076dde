use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let count = 0;
    let mut pile = vec![from];

    while let Some(square) = pile.pop() {
        if square > to {
            // gone past it
            continue;
        }
        if square == to {
            let count = count + 1;
            eprintln!("found path number {}", count);
        } else {
            pile.push(square.right());
            pile.push(square.up());
        }
    }

    count
}
