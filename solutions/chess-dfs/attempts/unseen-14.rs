//! chess - dfs with own stack

use puzzles::chess::Square;

// tried = how many moves we did from this square
#[derive(Debug)]
struct Frame {
    sq: Square,
    tried: u8,
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut frames = vec![Frame { sq: from, tried: 0 }];
    let mut hits = 0;
    let mut deepest = 0;

    while !frames.is_empty() {
        let i = frames.len() - 1;
        if i > deepest {
            deepest = i;
        }
        let sq = frames[i].sq;
        if sq == to {
            hits += 1;
            frames.pop();
            continue;
        }
        if sq.x > to.x || sq.y > to.y || frames[i].tried >= 1 {
            frames.pop();
            continue;
        }
        let next = match frames[i].tried {
            0 => sq.right(),
            _ => sq.up(),
        };
        frames[i].tried += 1;
        frames.push(Frame { sq: next, tried: 0 });
    }

    dbg!(deepest);
    hits
}
