use puzzles::chess::Square;

#[derive(Debug)]
struct Frame {
    at: Square,
    tried: u32,
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut frames = vec![Frame { at: from, tried: 0 }];
    let mut num_paths = 0;
    while let Some(f) = frames.last_mut() {
        let at = f.at;
        if at == to {
            num_paths = 1;
            frames.pop();
            continue;
        }
        if at.x > to.x || at.y > to.y {
            frames.pop();
            continue;
        }
        f.tried += 1;
        match f.tried {
            1 => frames.push(Frame { at: at.right(), tried: 0 }),
            2 => frames.push(Frame { at: at.up(), tried: 0 }),
            _ => {
                frames.pop();
            }
        }
    }
    num_paths
}
