use puzzles::punch::Town;
use std::collections::VecDeque;

fn out_of_town(town: &Town, nr: i32, nc: i32) -> bool {
    nr < 0 || nc < 0 || nr >= town.rows() as i32 || nc > town.cols() as i32
}

pub fn min_punches(town: &Town) -> usize {
    let mut answer = vec![vec![i32::MAX; town.cols()]; town.rows()];
    let mut num_punches = 0;
    let mut to_visit = VecDeque::new();
    answer[0][0] = 0;
    to_visit.push_back((0, 0));
    let dr = [0, 0, 1, -1];
    let dc = [1, -1, 0, 0];

    loop {
        let front = to_visit.pop_front();
        if front.is_none() {
            break;
        }
        let (r, c): (i32, i32) = front.unwrap();
        let current = answer[r as usize][c as usize];
        for i in 0..4 {
            let nr = r + dr[i];
            let nc = c + dc[i];
            if out_of_town(town, nr, nc) {
                continue;
            }
            if town.is_blocked(nr as usize, nc as usize) {
                num_punches += 1;
                for br in nr - 1..nr + 2 {
                    for bc in nc - 1..nc + 2 {
                        if !out_of_town(town, br, bc) && answer[br as usize][bc as usize] > num_punches {
                            answer[br as usize][bc as usize] = num_punches;
                            to_visit.push_back((br, bc));
                        }
                    }
                }
            } else if answer[nr as usize][nc as usize] > current {
                answer[nr as usize][nc as usize] = current;
                to_visit.push_front((nr, nc));
            }
        }
    }
    answer[town.rows() - 1][town.cols() - 1] as usize
}
