use puzzles::punch::Town;
use std::collections::VecDeque;

fn get_neighbors(r: usize, c: usize, town: &Town) -> Vec<(usize, usize)> {
    let mut list = vec![];
    if r > 0 {
        list.push((r - 1, c));
    }
    if c > 0 {
        list.push((r, c - 1));
    }
    if r < town.rows() - 1 {
        list.push((r + 1, c));
    }
    if c < town.cols() - 1 {
        list.push((r, c + 1));
    }
    list
}

pub fn min_punches(town: &Town) -> usize {
    let mut visited = vec![vec![false; town.cols()]; town.rows()];
    let mut to_visit = VecDeque::new();
    let mut punch_count = 0;
    to_visit.push_back((0, 0));

    while let Some((r, c)) = to_visit.pop_front() {
        if visited[r][c] {
            continue;
        }
        visited[r][c] = true;
        if r == town.rows() - 1 && c == town.cols() - 1 {
            break;
        }
        for (nr, nc) in get_neighbors(r, c, town) {
            if !town.is_blocked(nr, nc) {
                to_visit.push_front((nr, nc));
                continue;
            }
            punch_count += 1;
            for pr in nr..nr + 2 {
                for pc in nc..nc + 2 {
                    if pr < town.rows() && pc < town.cols() && !visited[pr][pc] {
                        to_visit.push_back((pr, pc));
                    }
                }
            }
        }
    }
    println!("punches: {}", punch_count);
    punch_count
}
