use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut todo_list: Vec<Square> = Vec::new();
    let corner = Square { x: 1, y: 1 };
    todo_list.push(corner);
    let mut ways = 0;
    println!("going from {:?} to {:?}", from, to);

    while todo_list.len() > 0 {
        let king = todo_list.pop().unwrap();
        if king.x == to.x && king.y == to.y {
            ways = ways + 1;
        }
        if king.x < to.x {
            todo_list.push(king.right());
        } else if king.y < to.y {
            todo_list.push(king.up());
        }
    }
    return ways;
}
