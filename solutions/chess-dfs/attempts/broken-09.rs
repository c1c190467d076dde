use puzzles::chess::Square;

fn is_target(a: Square, b: Square) -> bool {
    a.x == b.x && a.y == b.y
}

fn too_far(a: Square, b: Square) -> bool {
    a.x >= b.x || a.y >= b.y
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    if too_far(from, to) {
        return 0;
    }
    if is_target(from, to) {
        return 1;
    }
    let going_right = count_paths(from.right(), to);
    let going_up = count_paths(from.up(), to);
    let both = going_right * going_up;
    both
}
