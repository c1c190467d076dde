use puzzles::punch::Town;
use std::{cmp::Reverse, collections::{BinaryHeap, HashMap}, hash::Hash};

fn dijkstra<N: Copy + Ord + Hash>(start: N, goal: N, edges: impl Fn(N) -> Vec<(N, usize)>) -> Option<usize> {
    let mut seen = HashMap::from([(start, 0)]);
    let mut heap = BinaryHeap::from([(Reverse(0), start)]);
    loop {
        let (Reverse(d), node) = heap.pop()?;
        if node == goal {
            return Some(d);
        }
        if seen[&node] == d {
            for (next, w) in edges(node) {
                let slot = seen.entry(next).or_insert(usize::MAX);
                if d + w < *slot {
                    *slot = d + w;
                    heap.push((Reverse(d + w), next));
                }
            }
        }
    }
}

pub fn min_punches(town: &Town) -> usize {
    let (h, w) = (town.rows() as i32, town.cols() as i32);
    dijkstra((0, 0), (h - 1, w - 1), |(r, c): (i32, i32)| {
        (-2..=2i32)
            .flat_map(|a| (-2..=2i32).map(move |b| (r + a, c + b, a.abs() + b.abs())))
            .filter(|&(y, x, l)| (1..4).contains(&l) && (0..h).contains(&y) && (0..w).contains(&x))
            .map(|(y, x, l)| ((y, x), (l > 1 || town.is_blocked(y as usize, x as usize)) as usize))
            .collect()
    })
    .unwrap()
}
