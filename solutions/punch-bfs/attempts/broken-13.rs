use puzzles::punch::Town;

fn smash(g: &mut Vec<Vec<bool>>, top: usize, left: usize) {
    for r in top..top + 2 {
        for c in left..left + 2 {
            if r < g.len() && c < g[0].len() {
                g[r][c] = false;
            }
        }
    }
}

pub fn min_punches(town: &Town) -> usize {
    let mut g: Vec<Vec<bool>> = (0..town.rows())
        .map(|r| (0..town.cols()).map(|c| town.is_blocked(r, c)).collect())
        .collect();
    let last_r = town.rows() - 1;
    let last_c = town.cols() - 1;
    let (mut r, mut c) = (0, 0);
    let mut hits = 0;
    while r != last_r || c != last_c {
        if c < last_c && !g[r][c + 1] {
            c += 1;
        } else if r < last_r && !g[r + 1][c] {
            r += 1;
        } else {
            hits += 1;
            // go the way that has more left to do
            if last_c - c > last_r - r {
                smash(&mut g, r, c + 1);
            } else {
                smash(&mut g, r + 1, c);
            }
        }
    }
    hits
}
