use puzzles::chess::Square;

// tried: 0 = nothing yet, 1 = did right, 2 = did both
struct Frame {
    at: Square,
    tried: u8,
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut trail = vec![Frame { at: from, tried: 0 }];
    let mut result: u64 = 0;

    while trail.len() != 0 {
        let top = trail.len() - 1;
        let at = trail[top].at;
        if at == to {
            result += trail.len() as u64;
            trail.pop();
        } else if at.x > to.x || at.y > to.y {
            trail.pop();
        } else if trail[top].tried == 0 {
            trail[top].tried = 1;
            trail.push(Frame { at: at.right(), tried: 0 });
        } else if trail[top].tried == 1 {
            trail.push(Frame { at: at.up(), tried: 0 });
        } else {
            // backtrack
            trail.pop();
        }
    }
    result
}
