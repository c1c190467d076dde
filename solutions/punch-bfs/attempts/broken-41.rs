use puzzles::punch::Town;

// spreads over everything we can walk to, gives back the cells of this round
fn flood(town: &Town, reached: &mut Vec<bool>, seeds: Vec<(usize, usize)>) -> Vec<(usize, usize)> {
    let w = town.cols();
    let mut all = seeds;
    let mut i = 0;
    while i < all.len() {
        let (r, c) = all[i];
        i += 1;
        let sides = [(r + 1, c), (r, c + 1), (r.saturating_sub(1), c), (r, c.saturating_sub(1))];
        for (a, b) in sides {
            if a < town.rows() && b < w && !reached[a * w + b] && !town.is_blocked(a, b) {
                reached[a * w + b] = true;
                all.push((a, b));
            }
        }
    }
    all
}

pub fn min_punches(town: &Town) -> usize {
    let h = town.rows();
    let w = town.cols();
    let mut reached = vec![false; h * w];
    reached[0] = true;
    let mut seeds = vec![(0, 0)];
    let mut round = 0;
    loop {
        let layer = flood(town, &mut reached, seeds);
        round += 1;
        if reached[h * w - 1] {
            return round;
        }
        seeds = Vec::new();
        for (r, c) in layer {
            for a in r..=r + 2 {
                for b in c..=c + 2 {
                    if a.abs_diff(r) == 2 && b.abs_diff(c) == 2 {
                        continue;
                    }
                    if a < h && b < w && !reached[a * w + b] {
                        reached[a * w + b] = true;
                        seeds.push((a, b));
                    }
                }
            }
        }
    }
}
