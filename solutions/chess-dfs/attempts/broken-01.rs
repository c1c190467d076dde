use puzzles::chess::Square;

fn dfs(at: Square, goal: Square, visited: &mut [[bool; 8]; 8], found: &mut u64) {
    if at.x > goal.x || at.y > goal.y {
        return;
    }
    if at == goal {
        *found += 1;
        return;
    }
    if visited[at.x][at.y] {
        return;
    }
    visited[at.x][at.y] = true;
    dfs(at.right(), goal, visited, found);
    dfs(at.up(), goal, visited, found);
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut visited = [[false; 8]; 8];
    let mut found = 0;
    dfs(from, to, &mut visited, &mut found);
    found
}
