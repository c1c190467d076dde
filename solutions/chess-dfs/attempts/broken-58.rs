use puzzles::chess::Square;

const SIZE: usize = 8;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let Square { x: tx, y: ty } = to;
    let mut s = vec![from]; let mut c = 0u64;
    while let Some(q) = s.pop() {
        if q.x > SIZE || q.y > SIZE { continue } // part 1
        if q.x >= tx || q.y >= ty { continue } // part 2
        if q == to {
            c += 1
        } else {
            s.extend([q.up(), q.right()]);
        }
    }
    c
}

fn main() {
    println!("{}", count_paths(Square{x:2,y:2}, Square{x:4,y:3}));
}
