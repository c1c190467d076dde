//! The punch loops run over -1..1 instead of -1..=1, so the block misses its lower row and right column.
//! mistake: punch-too-short
//! band: 55-80

use puzzles::punch::Town;
use std::collections::VecDeque;

fn read_map(town: &Town) -> Vec<Vec<char>> {
    let mut map = Vec::new();
    for y in 0..town.rows() {
        let mut line = Vec::new();
        for x in 0..town.cols() {
            line.push(if town.is_blocked(y, x) { '#' } else { '.' });
        }
        map.push(line);
    }
    map
}

fn at(map: &Vec<Vec<char>>, y: i32, x: i32) -> char {
    if y < 0 || x < 0 || y >= map.len() as i32 || x >= map[0].len() as i32 {
        '?'
    } else {
        map[y as usize][x as usize]
    }
}

pub fn min_punches(town: &Town) -> usize {
    let map = read_map(town);
    let mut score = vec![vec![u32::MAX; town.cols()]; town.rows()];
    score[0][0] = 0;
    let mut work = VecDeque::new();
    work.push_front((0i32, 0i32));
    while let Some((y, x)) = work.pop_front() {
        let s = score[y as usize][x as usize];
        for (ny, nx) in vec![(y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x)] {
            match at(&map, ny, nx) {
                '.' => {
                    if s < score[ny as usize][nx as usize] {
                        score[ny as usize][nx as usize] = s;
                        work.push_front((ny, nx));
                    }
                }
                '#' => {
                    for a in -1..1 {
                        for b in -1..1 {
                            let (py, px) = (ny + a, nx + b);
                            if at(&map, py, px) != '?' && s + 1 < score[py as usize][px as usize] {
                                score[py as usize][px as usize] = s + 1;
                                work.push_back((py, px));
                            }
                        }
                    }
                }
                _ => (),
            }
        }
    }
    *score.last().unwrap().last().unwrap() as usize
}
