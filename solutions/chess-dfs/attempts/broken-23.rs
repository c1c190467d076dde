use puzzles::chess::Square;

const MAX_DEPTH: usize = 8;

#[derive(Clone, Copy)]
struct Frame {
    sq: Square,
    tried: u8,
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut frames = [Frame { sq: from, tried: 0 }; MAX_DEPTH];
    let mut top: i32 = 0;
    let mut hits: u64 = 0;
    while top >= 0 {
        let f = frames[top as usize];
        if f.sq == to {
            hits += 1;
            top -= 1;
            continue;
        }
        frames[top as usize].tried += 1;
        let next = match f.tried {
            0 => f.sq.right(),
            1 => f.sq.up(),
            _ => {
                top -= 1;
                continue;
            }
        };
        if next.x <= to.x && next.y <= to.y {
            top += 1;
            frames[top as usize] = Frame { sq: next, tried: 0 };
        }
    }
    // not counting the start
    hits - 1
}
