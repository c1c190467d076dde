use puzzles::punch::Town;
use std::collections::VecDeque;

pub fn min_punches(town: &Town) -> usize {
    let max_y = town.rows() as i32;
    let max_x = town.cols() as i32;
    let mut hits = vec![vec![500 * 500; max_x as usize]; max_y as usize];
    let directions = vec![(0, 1), (1, 0), (-1, 0), (0, -1)];
    let fits = |x: i32, y: i32| x > 0 && y > 0 && x < max_x && y < max_y;

    let mut bfs = VecDeque::new();
    bfs.push_back((0, 0, 0));
    hits[0][0] = 0;
    println!("size {} {}", max_x, max_y);

    while let Some(item) = bfs.pop_front() {
        let x = item.0;
        let y = item.1;
        let p: usize = item.2;
        if p > hits[y as usize][x as usize] {
            continue;
        }

        for d in &directions {
            let x1 = x + d.0;
            let y1 = y + d.1;
            if fits(x1, y1) && !town.is_blocked(y1 as usize, x1 as usize) {
                if p < hits[y1 as usize][x1 as usize] {
                    bfs.push_front((x1, y1, p));
                }
            }
        }

        for d in &directions {
            for power in 1..=2 {
                let x2 = x + d.0 * power;
                let y2 = y + d.1 * power;
                if fits(x2, y2) && p + 1 < hits[y2 as usize][x2 as usize] {
                    hits[y2 as usize][x2 as usize] = p + 1;
                    bfs.push_back((x2, y2, p + 1));
                }
            }
        }
    }

    return hits[(max_y - 1) as usize][(max_x - 1) as usize];
}
