use puzzles::chess::Square;

fn explore(here: Square, goal: Square, mut found: u64) -> u64 {
    if here.x > goal.x && here.y > goal.y {
        return found;
    }
    if here == goal {
        found = found + 1;
        return found;
    }
    explore(here.right(), goal, found);
    explore(here.up(), goal, found);
    found
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let found = 0;
    let result = explore(from, to, found);
    println!("result = {}", result);
    return result;
}
