use puzzles::chess::Square;

/// Yields every square of the tree of paths, depth first.
struct Tree {
    waiting: Vec<Square>,
    corner: Square,
}

impl Iterator for Tree {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let s = self.waiting.pop()?;
        let corner = self.corner;
        self.waiting.extend([s.up(), s.right()].into_iter().filter(|n| n.x <= corner.x && n.y <= corner.y));
        Some(s)
    }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    Tree { waiting: vec![from], corner: to }.filter(|&s| s == to).count() as u64
}
