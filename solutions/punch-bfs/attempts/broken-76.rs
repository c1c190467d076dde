use puzzles::punch::Town;
use std::collections::VecDeque;

pub fn min_punches(town: &Town) -> usize {
    let rows = town.rows() as isize;
    let cols = town.cols() as isize;
    let directions = [(0, 1), (1, 0), (0, -1), (0, -1)];
    let fist = [(0, 0), (0, 1), (1, 0), (1, 1)];

    let mut fewest = vec![vec![0; cols as usize]; rows as usize];
    fewest[0][0] = 0;
    let mut queue = VecDeque::new();
    queue.push_back((0isize, 0isize, 0usize));

    while let Some((row, col, used)) = queue.pop_front() {
        if used > fewest[row as usize][col as usize] {
            continue; // old entry
        }
        for dir in directions.iter() {
            let newRow = row + dir.0;
            let newCol = col + dir.1;
            if newRow >= 0 && newRow < rows && newCol >= 0 && newCol < cols {
                if town.is_blocked(newRow as usize, newCol as usize) {
                    for f in fist.iter() {
                        let (pr, pc) = (newRow + f.0, newCol + f.1);
                        if pr >= 0 && pr < rows && pc >= 0 && pc < cols && used + 1 < fewest[pr as usize][pc as usize] {
                            fewest[pr as usize][pc as usize] = used + 1;
                            queue.push_back((pr, pc, used + 1));
                        }
                    }
                } else if used < fewest[newRow as usize][newCol as usize] {
                    fewest[newRow as usize][newCol as usize] = used;
                    queue.push_front((newRow, newCol, used));
                }
            }
        }
    }
    fewest[(rows - 1) as usize][(cols - 1) as usize]
}
