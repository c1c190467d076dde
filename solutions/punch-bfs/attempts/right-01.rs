use puzzles::punch::Town;
use std::collections::VecDeque;

// W = walk if open (otherwise punch), p = punch
const STENCIL: [&str; 5] = [" ppp ", "ppWpp", "pW Wp", "ppWpp", " ppp "];

pub fn min_punches(town: &Town) -> usize {
    let mut settled = vec![vec![false; town.cols()]; town.rows()];
    let mut line = VecDeque::from([(0usize, 0usize, 0usize)]);
    loop {
        let (y, x, spent) = line.pop_front().expect("the goal can always be reached");
        if std::mem::replace(&mut settled[y][x], true) {
            continue;
        }
        if (y + 1, x + 1) == (town.rows(), town.cols()) {
            break spent;
        }
        for (i, text) in STENCIL.iter().enumerate() {
            for (j, mark) in text.bytes().enumerate() {
                let (ny, nx) = ((y + i).wrapping_sub(2), (x + j).wrapping_sub(2));
                if mark == b' ' || ny >= town.rows() || nx >= town.cols() || settled[ny][nx] {
                    continue;
                }
                if mark == b'W' && !town.is_blocked(ny, nx) {
                    line.push_front((ny, nx, spent));
                } else {
                    line.push_back((ny, nx, spent + 1));
                }
            }
        }
    }
}
