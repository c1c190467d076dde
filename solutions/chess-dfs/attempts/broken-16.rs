use puzzles::chess::Square;

#[derive(Debug, Clone)]
struct Node {
    square: Square,
    depth: usize,
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut open = vec![Node { square: from, depth: 0 }];
    let mut solutions = 0;
    let mut deepest = 0;
    loop {
        let node = match open.pop() {
            Some(n) => n,
            None => break,
        };
        deepest = deepest.max(node.depth);
        if node.square == to {
            solutions += 1;
            break;
        }
        open.push(Node { square: node.square.up(), depth: node.depth + 1 });
        open.push(Node { square: node.square.right(), depth: node.depth + 1 });
    }
    solutions
}
