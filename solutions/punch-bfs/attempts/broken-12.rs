use puzzles::punch::Town;
use std::collections::VecDeque;

#[derive(Clone, Copy, PartialEq, Debug)]
enum Tile { Open, Wall, Outside }

pub fn min_punches(town: &Town) -> usize {
    let n = town.rows();
    let m = town.cols();
    // two extra cells on every side
    let mut map = vec![vec![Tile::Open; m + 4]; n + 4];
    for r in 0..n {
        for c in 0..m {
            if town.is_blocked(r, c) {
                map[r + 2][c + 2] = Tile::Wall;
            }
        }
    }
    let mut score = vec![vec![u32::MAX; m + 4]; n + 4];
    let mut work = VecDeque::new();
    score[2][2] = 0;
    work.push_back((2usize, 2usize));
    while let Some((r, c)) = work.pop_front() {
        let s = score[r][c];
        for (y, x) in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] {
            if map[y][x] == Tile::Open && score[y][x] > s {
                score[y][x] = s;
                work.push_front((y, x));
            }
        }
        for y in r - 2..r + 3 {
            for x in c - 2..c + 3 {
                if (y + 2 == r || y == r + 2) && (x + 2 == c || x == c + 2) {
                    continue;
                }
                if map[y][x] != Tile::Outside && score[y][x] > s + 1 {
                    score[y][x] = s + 1;
                    work.push_back((y, x));
                }
            }
        }
    }
    score[n][m] as usize
}
