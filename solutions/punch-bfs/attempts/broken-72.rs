// one round = everything you can reach with the same number of punches
use puzzles::punch::Town;

fn ok(t: &Town, r: i32, c: i32) -> bool {
    0 <= r && r < t.rows() as i32 && 0 <= c && c <= t.cols() as i32
}

pub fn min_punches(town: &Town) -> usize {
    let mut been = vec![vec![false; town.cols()]; town.rows()];
    let mut this_round = vec![(0, 0)];
    let mut round = 0;
    while !this_round.is_empty() {
        let mut walls = vec![];
        while let Some((r, c)) = this_round.pop() {
            if been[r as usize][c as usize] { continue; }
            been[r as usize][c as usize] = true;
            for (nr, nc) in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)] {
                if ok(town, nr, nc) {
                    if town.is_blocked(nr as usize, nc as usize) {
                        walls.push((nr, nc));
                    } else {
                        this_round.push((nr, nc));
                    }
                }
            }
        }
        if been[town.rows() - 1][town.cols() - 1] { break; }
        for (r, c) in walls {
            for a in r - 1..=r + 1 {
                for b in c - 1..=c + 1 {
                    if ok(town, a, b) { this_round.push((a, b)); }
                }
            }
            round += 1;
        }
    }
    round
}
