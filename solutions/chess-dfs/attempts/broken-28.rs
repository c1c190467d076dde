use puzzles::chess::Square;

const SIZE: usize = 8;

fn on_board(s: Square) -> bool {
    (0..SIZE).contains(&s.x) && (0..SIZE).contains(&s.y)
}

fn too_far(_s: Square, _to: Square) -> bool {
    false
}

fn dfs(s: Square, to: Square, mut count: u64) -> u64 {
    if !on_board(s) || too_far(s, to) {
        return count;
    }
    if s == to {
        count += 1;
        println!("found one, count is {}", count);
        return count;
    }
    dfs(s.right(), to, count);
    dfs(s.up(), to, count);
    count
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let count = 0;
    dfs(from, to, count)
}
