use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    fn children(s: Square) -> Vec<Square> {
        vec![s.right(), s.up()]
    }

    fn visit(node: Square, target: Square) -> u64 {
        if node == target {
            return 1;
        }
        children(node)
            .into_iter()
            .map(|c| visit(c, target))
            .sum()
    }

    visit(to, from)
}
