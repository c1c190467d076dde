use puzzles::chess::Square;

fn too_far(a: Square, b: Square) -> bool {
    if a.x > b.x {
        return true;
    }
    if a.y > b.x {
        return true;
    }
    return false;
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    // base cases
    if from == to { return 1; }
    if too_far(from, to) { return 0; }

    // recursive case
    let going_right = count_paths(from.right(), to);
    let going_up    = count_paths(from.up(), to);
    //println!("{:?}: r={} u={}", from, going_right, going_up);
    going_right * going_up
}

#[cfg(test)]
mod tests {
    use super::*;
    #[test]
    fn same() {
        let s = Square { x: 1, y: 1 };
        assert_eq!(count_paths(s, s), 1);
    }
}
