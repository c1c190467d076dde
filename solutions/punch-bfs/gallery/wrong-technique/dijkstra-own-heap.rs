//! Dijkstra with a hand-made heap.
//! mistake: priority-queue
//! band: 60-80

use puzzles::punch::Town;

pub fn min_punches(town: &Town) -> usize {
    let (rows, cols) = (town.rows() as i32, town.cols() as i32);
    let inside = |(row, col): (i32, i32)| (0..rows).contains(&row) && (0..cols).contains(&col);
    let index = |(row, col): (i32, i32)| (row * cols + col) as usize;
    let mut fewest = vec![usize::MAX; town.rows() * town.cols()];
    fewest[0] = 0;
    let mut queue = vec![(0, (0, 0))];
    while let Some((_, (row, col))) = take(&mut queue) {
        let here = fewest[index((row, col))];
        for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            let to = (row + down, col + right);
            if inside(to)
                && !town.is_blocked(to.0 as usize, to.1 as usize)
                && here < fewest[index(to)]
            {
                fewest[index(to)] = here;
                add(&mut queue, (here, to));
            }
        }
        for down in -2..=2i32 {
            for right in -2..=2i32 {
                let to = (row + down, col + right);
                if down.abs() + right.abs() < 4 && inside(to) && here + 1 < fewest[index(to)] {
                    fewest[index(to)] = here + 1;
                    add(&mut queue, (here + 1, to));
                }
            }
        }
    }
    fewest[index((rows - 1, cols - 1))]
}

fn add<T: Ord>(heap: &mut Vec<T>, item: T) {
    let mut at = heap.len();
    heap.push(item);
    while at > 0 && heap[at] < heap[(at - 1) / 2] {
        heap.swap(at, (at - 1) / 2);
        at = (at - 1) / 2;
    }
}

fn take<T: Ord>(heap: &mut Vec<T>) -> Option<T> {
    let least = (!heap.is_empty()).then(|| heap.swap_remove(0));
    let mut at = 0;
    while let Some(child) =
        (2 * at + 1..heap.len().min(2 * at + 3)).min_by_key(|&child| &heap[child])
        && heap[child] < heap[at]
    {
        heap.swap(at, child);
        at = child;
    }
    least
}
