use puzzles::punch::Town;
use std::collections::VecDeque;

const INF: usize = 999999;

pub fn min_punches(town: &Town) -> usize {
    let height = town.rows() as isize;
    let width = town.cols() as isize;
    let mut dist = vec![INF; (height * width) as usize];
    let mut queue = VecDeque::new();
    dist[0] = 0;
    queue.push_back(0isize);

    while let Some(cell) = queue.pop_front() {
        let (row, col) = (cell / width, cell % width);
        let here = dist[cell as usize];

        // look at everything near us (from my drawing)
        for dr in -2isize..=2 {
            for dc in -2isize..=2 {
                let (r, c) = (row + dr, col + dc);
                if r < 0 || r >= height || c < 0 || c >= width {
                    continue;
                }
                if town.is_blocked(r as usize, c as usize) {
                    continue;
                }
                let to = r * width + c;
                let extra = if dr.abs() + dc.abs() == 1 { 0 } else { 1 };
                if here + extra < dist[to as usize] {
                    dist[to as usize] = here + extra;
                    match extra {
                        0 => queue.push_front(to),
                        _ => queue.push_back(to),
                    }
                }
            }
        }
    }
    *dist.last().unwrap()
}

#[test]
fn easy() {
    assert_eq!(min_punches(&Town::from_rows(&["..", ".."])), 0);
}
