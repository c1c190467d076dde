//! Right answers on small towns by a recursive DFS that revisits a cell whenever it finds it cheaper.
//! mistake: recursion
//! band: 30-60

use puzzles::punch::Town;

fn flood(town: &Town, seen: &mut Vec<Vec<usize>>, r: i32, c: i32, used: usize, smashed: bool) {
    if r < 0 || c < 0 || r >= town.rows() as i32 || c >= town.cols() as i32 {
        return;
    }
    if !smashed && town.is_blocked(r as usize, c as usize) {
        for i in r - 1..r + 2 {
            for j in c - 1..c + 2 {
                flood(town, seen, i, j, used + 1, true);
            }
        }
        return;
    }
    if seen[r as usize][c as usize] <= used {
        return;
    }
    seen[r as usize][c as usize] = used;
    flood(town, seen, r + 1, c, used, false);
    flood(town, seen, r, c + 1, used, false);
    flood(town, seen, r - 1, c, used, false);
    flood(town, seen, r, c - 1, used, false);
}

pub fn min_punches(town: &Town) -> usize {
    let mut seen = vec![vec![town.rows() + town.cols(); town.cols()]; town.rows()];
    flood(town, &mut seen, 0, 0, 0, false);
    return seen[town.rows() - 1][town.cols() - 1];
}
