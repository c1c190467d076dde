use puzzles::punch::Town;
use std::collections::VecDeque;

// Lab 5 - punches

fn print_table(t: &Vec<Vec<usize>>) {
    for line in t { println!("{:?}", line); }
}

pub fn min_punches(town: &Town) -> usize {
    let last_r = town.rows() - 1;
    let last_c = town.cols() - 1;
    let mut fewest = vec![vec![usize::MAX; last_c + 1]; last_r + 1];
    fewest[0][0] = 0;
    let mut d: VecDeque<(usize, usize)> = VecDeque::new();
    d.push_back((0, 0));

    while d.is_empty() == false {
        let (r, c) = *d.front().unwrap();
        let f = fewest[r][c];
        let around = [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)];
        for &(r1, c1) in around.iter().filter(|p| p.0 <= last_r && p.1 <= last_c) {
            if town.is_blocked(r1, c1) {
                for r2 in r1.max(1) - 1..=last_r.min(r1 + 1) {
                    for c2 in c1.max(1) - 1..=last_c.min(c1 + 1) {
                        if fewest[r2][c2] > f + 1 {
                            fewest[r2][c2] = f + 1;
                            d.push_back((r2, c2));
                        }
                    }
                }
            }
            else if fewest[r1][c1] > f {
                fewest[r1][c1] = f;
                d.push_front((r1, c1));
            }
        }
    }
    //print_table(&fewest);
    fewest[last_r][last_c]
}
