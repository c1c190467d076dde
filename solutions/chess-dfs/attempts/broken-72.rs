use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let answer = dfs(from, to, 0);
    eprintln!("answer = {answer}");
    answer
}

fn dfs(sq: Square, target: Square, depth: usize) -> u64 {
    // println!("{}{:?}", " ".repeat(depth), sq);
    let mut sum = 0;
    // part 2
    if sq.x > target.x || sq.y >= target.y {
        return 0;
    }
    // part 1
    if sq == target {
        return 1;
    }
    dfs(sq.right(), target, depth + 1);
    sum += dfs(sq.up(), target, depth + 1);
    sum
}
