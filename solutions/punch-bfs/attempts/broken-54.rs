use puzzles::punch::Town;

// one round at a time, like the readme says
pub fn min_punches(town: &Town) -> usize {
    let (n, m) = (town.rows(), town.cols());
    let mut done = vec![vec![false; m]; n];
    let mut this_round: Vec<(usize, usize)> = vec![(0, 0)];
    let mut next_round: Vec<(usize, usize)> = vec![];
    let mut round = 0;

    loop {
        while let Some((i, j)) = this_round.pop() {
            if done[i][j] { continue; }
            done[i][j] = true;
            if i == n-1 && j == m-1 {
                return round;
            }
            let mut adj = Vec::new();
            if i != 0 { adj.push((i-1, j)); }
            if j != 0 { adj.push((i, j-1)); }
            if i != n-1 { adj.push((i+1, j)); }
            if j != m-1 { adj.push((i, j+1)); }

            for (a, b) in adj {
                if town.is_blocked(a, b) {
                    round += 1;
                    let top = if a == 0 { 0 } else { a-1 };
                    let left = if b == 0 { 0 } else { b-1 };
                    for p in top..a+1 {
                        for q in left..b+1 {
                            if p < n && q < m { next_round.push((p, q)); }
                        }
                    }
                } else {
                    this_round.push((a, b));
                }
            }
        }
        this_round = next_round.clone();
        // eprintln!("round {} has {}", round, this_round.len());
    }
}
