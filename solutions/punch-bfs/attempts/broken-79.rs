use puzzles::punch::Town;

fn search(town: &Town, r: i32, c: i32, used: usize, visited: &mut Vec<Vec<bool>>, record: &mut usize) {
    if r < 0 || c < 0 || r as usize >= town.rows() || c as usize >= town.cols() {
        return;
    }
    let (ur, uc) = (r as usize, c as usize);
    if visited[ur][uc] { return; }
    visited[ur][uc] = true;

    let mut used = used;
    if town.is_blocked(ur, uc) {
        used += 1; // punch it
    }
    if ur == town.rows() - 1 || uc == town.cols() - 1 {
        if used < *record { *record = used; }
        return;
    }
    search(town, r + 1, c, used, visited, record);
    search(town, r, c + 1, used, visited, record);
    search(town, r - 1, c, used, visited, record);
    search(town, r, c - 1, used, visited, record);
}

pub fn min_punches(town: &Town) -> usize {
    let mut visited = vec![vec![false; town.cols()]; town.rows()];
    let mut record = usize::MAX;
    search(town, 0, 0, 0, &mut visited, &mut record);
    record
}
