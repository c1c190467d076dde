use puzzles::chess::Square;

// tried: 0 = nothing yet, 1 = right, 2 = both
struct Frame {
    sq: Square,
    tried: u8,
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut frames = vec![Frame { sq: from, tried: 0 }];
    let mut res = 0;

    while frames.len() > 0 {
        let i = frames.len() - 1;
        let sq = frames[i].sq;

        if sq == to {
            res = 1;
            frames.pop();
        } else if sq.x > to.x || sq.y > to.y {
            frames.pop();
        } else if frames[i].tried == 0 {
            frames[i].tried = 1;
            frames.push(Frame { sq: sq.right(), tried: 0 });
        } else if frames[i].tried == 1 {
            frames.push(Frame { sq: sq.up(), tried: 0 });
        } else {
            // backtrack
            frames.pop();
        }
    }
    res
}
