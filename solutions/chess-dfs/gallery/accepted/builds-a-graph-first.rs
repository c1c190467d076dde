//! Numbers the squares and links them, and then walks each path through that graph.
//! band: 100-100

use std::collections::BTreeMap;

use puzzles::chess::Square;

fn follow(links: &[Vec<usize>], node: usize, paths: &mut u64) {
    for &next in &links[node] {
        if next + 1 == links.len() {
            *paths += 1;
        } else {
            follow(links, next, paths);
        }
    }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut numbers = BTreeMap::new();
    for x in from.x..=to.x {
        for y in from.y..=to.y {
            numbers.insert((x, y), numbers.len());
        }
    }
    let mut links = Vec::new();
    for &(x, y) in numbers.keys() {
        links.push(
            [(x + 1, y), (x, y + 1)].iter().filter_map(|next| numbers.get(next).copied()).collect(),
        );
    }
    let mut paths = u64::from(from == to);
    if !links.is_empty() {
        follow(&links, 0, &mut paths);
    }
    paths
}
