use puzzles::chess::Square;

fn search(p: Square, end: Square, on_path: &mut [[bool; 8]; 8], res: &mut u64) {
    if p.x > end.x || p.y > end.y {
        return;
    }
    if p == end {
        *res += 1;
        return;
    }
    if on_path[p.x][p.y] {
        return;
    }
    on_path[p.x][p.y] = true;
    search(p.up(), end, on_path, res);
    search(p.right(), end, on_path, res);
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut board = [[false; 8]; 8];
    let mut res = 0;
    search(from, to, &mut board, &mut res);
    res
}
