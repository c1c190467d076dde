use puzzles::chess::Square;

fn overshot(here: &Square, goal: &Square) -> bool {
    here.x > goal.x && here.y > goal.y
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    if from == to {
        return 1;
    }
    if overshot(&from, &to) {
        return 0;
    }
    let going_right = count_paths(from.right(), to);
    let going_up = count_paths(from.up(), to);
    return going_right + going_up;
}
