use puzzles::chess::Square;

// a path is written with 1 for right and 2 for up, e.g. 112
fn extend(sq: Square, goal: Square, code: u32, all: &mut Vec<u32>) {
    if sq == goal {
        all.push(code);
        return;
    }
    if sq.x != goal.x {
        extend(sq.right(), goal, code * 10 + 1, all);
    }
    if sq.y != goal.y {
        extend(sq.up(), goal, code * 10 + 2, all);
    }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut all: Vec<u32> = Vec::new();
    extend(from, to, 0, &mut all);
    // println!("{:?}", all);
    all.len() as u64
}
