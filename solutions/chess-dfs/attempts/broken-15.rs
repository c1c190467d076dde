use puzzles::chess::Square;

struct King {
    x: i32,
    y: i32,
    paths: u64,
}

fn backtrack(k: &mut King, gx: i32, gy: i32) {
    if k.x == gx && k.y == gy {
        k.paths = 1;
        return;
    }
    if k.x < gx {
        k.x += 1;
        backtrack(k, gx, gy);
    }
    if k.y < gy {
        k.y += 1;
        backtrack(k, gx, gy);
        k.y -= 1;
    }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut k = King { x: from.x as i32, y: from.y as i32, paths: 0 };
    backtrack(&mut k, to.x as i32, to.y as i32);
    k.paths
}
